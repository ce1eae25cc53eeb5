import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { InvalidArgumentError } from 'commander';
import spawn from 'cross-spawn';
import { CommandError } from '../errors.ts';

/** The name in a registry of the pack with an id. */
export const packageName = (id: string) => `lairsmith-pack-${id}`;

/** The file of a package that holds the pack. */
export const PACK_FILE = 'pack.zip';

function parseRegistry(address: string): string {
  if (/^https?:\/\//.test(address) && URL.canParse(address)) return address;
  throw new InvalidArgumentError('It must start with https:// or http://.');
}

/** The arguments of `.requiredOption()` for the registry. There is no default. */
export const registryOption = [
  '--registry <url>',
  'a registry that speaks the npm protocol',
  parseRegistry,
] as const;

function explain(output: string, registry: string): string {
  if (/ENEEDAUTH|E401/.test(output)) return `You are not logged in. Run: npm login --registry ${registry}`;
  if (/EOTP/.test(output))
    return [
      'The registry wants your second factor. Run this in a terminal, where npm shows a link to approve or asks for a code.',
      'In a script, put the code in the variable NPM_CONFIG_OTP, or use a token that needs none.',
    ].join('\n');
  if (/E409|EPUBLISHCONFLICT|cannot publish over/i.test(output))
    return 'That version is already published. Raise "version" in pack.json.';
  if (/E404/.test(output)) return `${registry} does not have it.`;
  if (/ETARGET/.test(output)) return `${registry} has no such version.`;
  if (/EINTEGRITY/.test(output)) return 'The download does not match the checksum that the registry lists.';
  if (/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ETIMEDOUT/.test(output)) return `${registry} cannot be reached.`;
  return output.trim();
}

/** How npm ended, and what it printed. */
export interface NpmOutcome {
  isOk: boolean;
  stdout: string;
  stderr: string;
}

/** Where npm runs. With `isInteractive` it has the terminal, and nothing that it prints is kept. */
export interface NpmOptions {
  registry: string;
  cwd?: string;
  isInteractive?: boolean;
}

const SETTINGS = [
  '--workspaces=false',
  '--ignore-scripts',
  '--fetch-retries=0',
  '--no-update-notifier',
  '--loglevel=error',
];
/** What "npm run" hands down about the project that it runs in. */
const OF_THE_PROJECT = /^npm_config_(workspaces?|include_workspace_root|local_prefix)$/i;

/** Runs npm, which knows the user's credentials and proxies and checks each download's integrity. */
export async function runNpm(
  args: string[],
  { registry, cwd, isInteractive }: NpmOptions,
): Promise<NpmOutcome> {
  const child = spawn('npm', [...args, '--registry', registry, ...SETTINGS], {
    cwd,
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_THE_PROJECT.test(name))),
    stdio: isInteractive ? 'inherit' : ['ignore', 'pipe', 'pipe'],
  });
  const ended = once(child, 'close').catch(() => {
    throw new CommandError('The npm command was not found.', 1);
  });
  const [[status], stdout, stderr] = await Promise.all([
    ended,
    child.stdout && text(child.stdout),
    child.stderr && text(child.stderr),
  ]);
  return { isOk: status === 0, stdout: stdout ?? '', stderr: stderr ?? '' };
}

/** What npm printed, if it succeeded. If not, the command ends with `failure` and the cause in plain words. */
export function outputOf({ isOk, stdout, stderr }: NpmOutcome, registry: string, failure: string): string {
  if (isOk) return stdout;
  throw new CommandError(`${failure} ${explain(stderr, registry)}`.trim(), 1);
}

/**
 * Readies a folder for npm to run in, so that it cannot take the user's own project for the package at hand.
 * That project's .npmrc comes along, since it may hold the credentials.
 */
export async function npmIn(folder: string, registry: string): Promise<NpmOptions> {
  const project = spawn.sync('npm', ['prefix'], { encoding: 'utf8' }).stdout?.trim() || '.';
  const settings = await readFile(path.join(project, '.npmrc'), 'utf8').catch(() => '');
  await writeFile(path.join(folder, '.npmrc'), settings.replaceAll(/^\s*workspaces?\b.*/gm, ''));
  // Without one, npm would look for a project in the folders above.
  await writeFile(path.join(folder, 'package.json'), '{}');
  return { registry, cwd: folder };
}

/** Lends a folder that is removed afterwards. */
export async function inTemporaryFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(path.join(tmpdir(), 'lairsmith-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
