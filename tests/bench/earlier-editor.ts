import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The last commit whose canvas had tiles alone. */
const BEFORE_DECORATION = 'ba198c5';
/** Their links lead to the workspaces beside them, and so to those of the earlier commit. */
const OWN_SCOPES = ['@lair', '@lairsmith'];

/** Builds the editor of that commit in an empty folder, with today's libraries, and gives the path of its command. */
export function buildEarlierEditor(folder: string): string {
  const [tar, modules] = [join(folder, 'source.tar'), join(folder, 'node_modules')];
  execFileSync('git', ['archive', '-o', tar, BEFORE_DECORATION]);
  execFileSync('tar', ['-xf', tar, '-C', folder]);
  mkdirSync(modules);
  for (const name of readdirSync('node_modules').filter((one) => !one.startsWith('.'))) {
    const [from, to] = [resolve('node_modules', name), join(modules, name)];
    if (OWN_SCOPES.includes(name)) cpSync(from, to, { recursive: true, verbatimSymlinks: true });
    else symlinkSync(from, to, 'junction');
  }
  for (const mode of ['cli', 'editor'])
    execFileSync(process.execPath, [join(modules, 'vite/bin/vite.js'), 'build', '--mode', mode], {
      cwd: folder,
    });
  return join(folder, 'packages/cli/bin/lairsmith.js');
}
