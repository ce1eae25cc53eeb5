// Writes the package's types to dist/types. Imports of workspaces become relative, since those are not installed.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const OUT = 'dist/types';

rmSync(OUT, { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
  stdio: 'inherit',
});
for (const name of readdirSync(OUT, { recursive: true }).filter((file) => file.endsWith('.d.ts'))) {
  const up = '../'.repeat(name.split(path.sep).length - 1);
  const text = readFileSync(path.join(OUT, name), 'utf8');
  const fileOf = (_, scope, workspace, entry = '') =>
    `${up}${scope === 'lair' ? 'lair/' : ''}${workspace}/src${entry}/index.ts`;
  writeFileSync(path.join(OUT, name), text.replace(/(?<=['"])@(lairsmith|lair)\/(\w+)(\/\w+)?/g, fileOf));
}
