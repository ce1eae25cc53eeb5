import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { DevEnvironment } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { KeptConfig } from './kept-config.ts';

test('a config is run again only once a file of it changes, and leaves no runner open', async () => {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'lairsmith-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const close = vi.spyOn(DevEnvironment.prototype, 'close');
  const write = (name: string, text: string) => writeFileSync(path.join(folder, name), text);
  write(
    'lairsmith.config.ts',
    "import { name } from './name.ts';\nexport default { name, kinds: [], packs: [] };",
  );
  write('name.ts', "export const name = 'Cards';");
  const config = new KeptConfig(path.join(folder, 'lairsmith.config.ts'));
  const { game } = await config.open();
  expect((await config.open()).game).toBe(game);

  write('name.ts', "throw new Error('Not yet.');");
  await expect(config.open()).rejects.toThrow(/name\.ts:\d+: Not yet/);
  write('name.ts', "export const name = 'Darts';");
  expect((await config.open()).game.name).toBe('Darts');
  expect(close).toHaveBeenCalledTimes(3);
});
