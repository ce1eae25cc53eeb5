import { loadGame } from '@lair/host';
import { kinds } from '@lair/sim';
import { importTable } from '@lairsmith/importers';
import { readFolder } from '../../packages/cli/src/folder.ts';
import { packOf } from './battle.ts';
import { sideBySide, swept, type Row } from './measure.ts';

export async function* importing(): AsyncGenerator<Row> {
  const game = await loadGame([await readFolder('content/base'), packOf('mod', {})]);
  const heroes = kinds.find(({ name }) => name === 'heroes')!;
  const newRows = (count: number) => {
    const rows = Array.from({ length: count }, (_, row) => `h${row},Hero ${row},${10 + row},50`);
    const table = new TextEncoder().encode(['id,name,hp,speed', ...rows].join('\n'));
    return swept(async () => {
      const { problems } = await importTable(table, heroes, { game, pack: 'mod', load: loadGame });
      if (problems.length > 0) throw new Error(problems[0]);
    });
  };
  yield {
    work: 'importing 2,000 new rows, against 200',
    rounds: await sideBySide(9, newRows(2000), newRows(200)),
    atMost: 12,
  };
}
