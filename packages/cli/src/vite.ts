import { statSync } from 'node:fs';
import path from 'node:path';
import { loadGame } from '@lairsmith/host';
import { writeZip } from '@lairsmith/packs';
import type { Plugin } from 'vite';
import { formatDiagnostics } from './report.ts';
import { locationOf, readSources } from './sources.ts';

const MODULE = 'virtual:lairsmith-packs';
const RESOLVED = `\0${MODULE}`;

/** Gives a page the module `virtual:lairsmith-packs`, whose `sources` are these packs. It updates as they are edited. */
export default function lairsmith({ packs = [] }: { packs?: string[] } = {}): Plugin {
  let locations = packs;
  let isBuild = false;
  return {
    name: 'lairsmith',
    // Bundling it ahead would part the sandbox from its .wasm file.
    config: () => ({ optimizeDeps: { exclude: ['lairsmith', '@jitl/quickjs-wasmfile-release-sync'] } }),
    configResolved({ root, command }) {
      locations = packs.map((location) => path.resolve(root, location));
      isBuild = command === 'build';
    },
    configureServer(server) {
      server.watcher.add(locations).on('all', (_, file) => {
        const module = server.moduleGraph.getModuleById(RESOLVED);
        if (module && locations.some((location) => `${file}${path.sep}`.startsWith(location + path.sep)))
          void server.reloadModule(module);
      });
    },
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    async load(id) {
      if (id !== RESOLVED) return undefined;
      const sources = await readSources(locations);
      // For "vite build --watch". The dev server would take these for imports, and has its own watcher.
      for (const source of isBuild ? sources : [])
        for (const file of statSync(locationOf(source)).isDirectory() ? ['', ...source.files.keys()] : [''])
          this.addWatchFile(path.join(locationOf(source), file));
      const game = await loadGame(sources);
      if (isBuild && game.dropped.length > 0) this.error(formatDiagnostics(game));
      if (game.diagnostics.length > 0) this.warn(formatDiagnostics(game));
      const zips = sources.map((source) => [source.label, Buffer.from(writeZip(source)).toString('base64')]);
      return `import { readZip } from 'lairsmith/packs';
export const sources = ${JSON.stringify(zips)}.map(([label, zip]) => readZip(Uint8Array.from(atob(zip), (byte) => byte.charCodeAt(0)), label));`;
    },
  };
}
