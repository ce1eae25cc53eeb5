import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { InvalidArgumentError } from 'commander';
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
    return 'The registry wants a one-time password. Put it in the variable NPM_CONFIG_OTP.';
  if (/E409|EPUBLISHCONFLICT|previously published/.test(output))
    return 'That version is already published. Raise "version" in pack.json.';
  if (/E404/.test(output)) return `${registry} does not have it.`;
  if (/ETARGET/.test(output)) return `${registry} has no such version.`;
  if (/EINTEGRITY/.test(output)) return 'The download does not match the checksum that the registry lists.';
  if (/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ETIMEDOUT/.test(output)) return `${registry} cannot be reached.`;
  return output.trim();
}

// On Windows the command is a batch file, which only a shell can run; its script needs none.
const NPM =
  process.platform === 'win32'
    ? [process.execPath, path.join(path.dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js')]
    : ['npm'];

/** Runs npm, which knows the user's credentials and proxies and checks each download's integrity. */
export async function npm(args: string[], registry: string, failure: string): Promise<void> {
  const settings = [
    '--registry',
    registry,
    '--ignore-scripts',
    '--fetch-retries=0',
    '--no-update-notifier',
    '--loglevel=error',
  ];
  try {
    await promisify(execFile)(NPM[0]!, [...NPM.slice(1), ...args, ...settings]);
  } catch (error) {
    const { stderr = '', code } = error as { stderr?: string; code?: unknown };
    throw new CommandError(
      `${failure} ${code === 'ENOENT' ? 'The npm command was not found.' : explain(stderr, registry)}`,
      1,
    );
  }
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
