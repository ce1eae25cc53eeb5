// The game's one batched pass, against an Actor for each unit.
import { readFileSync } from 'node:fs';
import { writeZip } from '@lairsmith/packs';
import { preview } from 'vite';
import { readFolder } from '../../packages/cli/src/folder.ts';
import { withPage } from './browser.ts';
import type { Row } from './measure.ts';

/** An isolated page's clock counts in 5 µs, not 100. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** A turn's frames all fall within seconds, and the machine's pace changes by half from one such while to the next. */
const DRAWING_TURNS = 3;

export async function* actors(): AsyncGenerator<Row> {
  const server = await preview({
    configFile: false,
    build: { outDir: 'node_modules/.cache/bench-page' },
    preview: { host: '127.0.0.1', port: 0, headers: ISOLATED },
  });
  const url = server.resolvedUrls!.local[0]!;
  const zip = [...writeZip(await readFolder('content/base'))];
  const picture = `data:image/svg+xml;base64,${readFileSync('content/base/assets/units/goblin.svg', 'base64')}`;
  const call = (name: string, ...values: unknown[]) =>
    withPage(url, (page) =>
      page.evaluate((asked) => window.bench[asked.name](...asked.values), { name, values }),
    );
  try {
    for (const [units, atLeast] of [
      [1000, 3],
      [5000, 5],
    ] as const) {
      const ours = await call('ours', zip, units);
      const mirrors = await call('mirrors', zip, picture, units, ours.zoom);
      const colliders = await call('colliders', picture, units, ours.zoom);
      const drawing: [number[], number[]] = [ours.draw, mirrors.draw];
      for (let turn = 1; turn < DRAWING_TURNS; turn++) {
        drawing[0].push(...(await call('ours', zip, units)).draw);
        drawing[1].push(...(await call('mirrors', zip, picture, units, ours.zoom)).draw);
      }
      const count = `${units.toLocaleString('en')} units`;
      yield { work: `drawing ${count}, about 130 in view, against mirror Actors`, rounds: drawing, atLeast };
      yield {
        work: `update of ${count}, against mirror Actors`,
        rounds: [ours.update, mirrors.update],
        atLeast: 1,
      };
      yield {
        work: `update of ${count}, against Actors with rigid bodies and a linear search`,
        rounds: [ours.update, colliders.update],
        atLeast: 1,
      };
    }
  } finally {
    await server.close();
  }
}
