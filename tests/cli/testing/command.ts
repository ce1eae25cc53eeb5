import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** The root of the checkout. */
export const ROOT = path.join(import.meta.dirname, '../../..');

/** How a program ended, and what it printed. */
export interface Outcome {
  status: number;
  stdout: string;
  output: string;
}

/** Variables for a Node that stays on this machine. With extra certificates it reads all its own too, at each start. */
export const LOOPBACK_ONLY = { NODE_EXTRA_CA_CERTS: undefined };

/** A temporary folder in which programs run as a user would run them. */
export class Workplace {
  readonly folder = mkdtempSync(path.join(tmpdir(), 'lairsmith-'));
  /** Without what "npm test" hands down about the checkout's own project. */
  env: NodeJS.ProcessEnv = {
    ...Object.fromEntries(
      Object.entries(process.env).filter(
        ([name]) => !/^npm_(package|lifecycle|config_local_prefix)|^NODE_(ENV|V8_COVERAGE)$/.test(name),
      ),
    ),
    NO_COLOR: '1',
    npm_config_update_notifier: 'false',
  };
  readonly #servers: ChildProcess[] = [];

  at(...parts: string[]): string {
    return path.join(this.folder, ...parts);
  }

  /** Writes text or bytes, or else JSON, by path. */
  write(files: Record<string, unknown>): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(path.dirname(this.at(name)), { recursive: true });
      const isRaw = typeof content === 'string' || content instanceof Uint8Array;
      writeFileSync(this.at(name), isRaw ? content : JSON.stringify(content, null, 2));
    }
  }

  /** Writes a pack that requires base, in a folder named for its id. */
  pack(id: string, files: Record<string, unknown> = {}, more: object = {}): string {
    const all = {
      'pack.json': { format: 1, id, version: '1.0.0', name: id, requires: { base: '^1.0.0' }, ...more },
      ...files,
    };
    this.write(Object.fromEntries(Object.entries(all).map(([name, content]) => [`${id}/${name}`, content])));
    return id;
  }

  run(program: string, args: string[], cwd = this.folder): Promise<Outcome> {
    const env = program === process.execPath ? { ...this.env, ...LOOPBACK_ONLY } : this.env;
    return new Promise((resolve) =>
      execFile(program, args, { cwd, env, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
        resolve({ status: error ? Number(error.code ?? -1) : 0, stdout, output: stdout + stderr }),
      ),
    );
  }

  /** Runs the built command. */
  lairsmith(...args: string[]): Promise<Outcome> {
    return this.run(process.execPath, [path.join(ROOT, 'packages/cli/bin/lairsmith.js'), ...args]);
  }

  /** Starts a Node program that serves on loopback, and gives the address that it prints. */
  serve(args: string[], cwd = this.folder): Promise<string> {
    const server = spawn(process.execPath, args, { cwd, env: { ...this.env, ...LOOPBACK_ONLY } });
    this.#servers.push(server);
    let output = '';
    return new Promise((resolve, reject) => {
      const listen = (chunk: Buffer) => {
        const address = /http:\/\/(127\.0\.0\.1|localhost):\d+\//.exec((output += chunk.toString()));
        if (address) resolve(address[0]);
      };
      server.stdout.on('data', listen);
      server.stderr.on('data', listen);
      server.on('exit', () => reject(new Error(`The server ended:\n${output}`)));
    });
  }

  dispose(): void {
    for (const server of this.#servers) server.kill('SIGKILL');
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** The output of a program that must succeed. */
export async function succeeds(running: Promise<Outcome>): Promise<string> {
  const { status, stdout, output } = await running;
  if (status !== 0) throw new Error(`It ended with status ${status}:\n${output}`);
  return stdout;
}
