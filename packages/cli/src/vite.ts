import { statSync } from 'node:fs';
import path from 'node:path';
import { writeZip } from '@lairsmith/packs';
import type { Plugin } from 'vite';
import { compiledValidators } from './compiled-validators.ts';
import { KeptConfig } from './kept-config.ts';
import { configFor, openProject } from './open-project.ts';
import type { Project } from './project.ts';
import { formatDiagnostics } from './report.ts';
import { locationOf } from './sources.ts';

const MODULE = 'virtual:lairsmith-packs';
const RESOLVED = `\0${MODULE}`;

interface Options {
  /** Folders and zips, from the project's root. They come after the game's own. */
  packs?: string[];
  /** The game's config. Without it, it is the nearest `lairsmith.config.ts`, or else the game that ships. */
  game?: string;
}

/** Gives a page the module `virtual:lairsmith-packs`, whose `sources` are the packs. It updates as they are edited. */
export default function lairsmith({ packs = [], game }: Options = {}): Plugin {
  let [root, isBuild] = ['.', false];
  let project: Project;
  let kept: KeptConfig | undefined;
  const open = () => kept?.open() ?? openProject(root);
  // Under the dev server the page may run newer kinds than those here, so its loader checks them itself.
  const validators = compiledValidators(() => (isBuild ? project : undefined));
  const given = () => packs.map((location) => path.resolve(root, location));
  return {
    name: 'lairsmith',
    // Bundling it ahead would part the sandbox from its .wasm file.
    config: () => ({
      resolve: { dedupe: ['excalibur'] },
      optimizeDeps: { exclude: ['lairsmith', '@jitl/quickjs-wasmfile-release-sync'] },
    }),
    async configResolved(config) {
      [root, isBuild] = [config.root, config.command === 'build'];
      const file = configFor(root, game);
      kept = file === undefined ? undefined : new KeptConfig(file);
    },
    async buildStart() {
      project = await open();
    },
    async configureServer(server) {
      project = await open();
      const own = project.config
        ? project.game.packs.map((folder) => path.resolve(project.root, folder))
        : [];
      const locations = [...own, ...given(), ...(kept?.files ?? [])];
      server.watcher.add(locations).on('all', (_, file) => {
        const module = server.moduleGraph.getModuleById(RESOLVED);
        if (module && locations.some((location) => `${file}${path.sep}`.startsWith(location + path.sep)))
          void server.reloadModule(module);
      });
    },
    resolveId: (id) => (id === MODULE ? RESOLVED : validators.resolveId(id)),
    transform: validators.transform,
    async load(id) {
      if (id !== RESOLVED) return validators.load(id);
      const fresh = await open();
      const wanted = fresh.config || packs.length === 0 ? await fresh.usualIds() : [];
      const sources = await fresh.withShipped(await fresh.read(given()), wanted);
      // For "vite build --watch". The dev server would take these for imports, and has its own watcher.
      for (const source of isBuild ? sources : [])
        for (const file of statSync(locationOf(source)).isDirectory() ? ['', ...source.files.keys()] : [''])
          this.addWatchFile(path.join(locationOf(source), file));
      const loaded = await fresh.load(sources);
      if (isBuild && loaded.dropped.length > 0) this.error(formatDiagnostics(loaded));
      if (loaded.diagnostics.length > 0) this.warn(formatDiagnostics(loaded));
      const zips = sources.map((source) => [source.label, Buffer.from(writeZip(source)).toString('base64')]);
      return `import { readZip } from 'lairsmith/packs';
export const sources = ${JSON.stringify(zips)}.map(([label, zip]) => readZip(Uint8Array.from(atob(zip), (byte) => byte.charCodeAt(0)), label));`;
    },
  };
}
