// "npm start": opens the editor on a scratch pack that git ignores. Arguments go to "lairsmith dev".
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const BIN = 'packages/cli/bin/lairsmith.js';

if (!existsSync('scratch/pack.json')) {
  const { status } = spawnSync(process.execPath, [BIN, 'new', 'scratch'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  if (status !== 0) process.exit(status ?? 1);
}
process.argv.splice(2, 0, 'dev', 'scratch');
await import(`../${BIN}`);
