import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { LOOPBACK_ONLY } from '../../cli/testing/command.ts';

const BIN = join(import.meta.dirname, '../../../packages/cli/bin/lairsmith.js');
const env = { ...process.env, ...LOOPBACK_ONLY };
const MANIFEST = { format: 1, id: 'mod', version: '1.0.0', name: 'Mod', requires: { base: '^1.0.0' } };

/** A pack's files by path. What is not text or bytes is written as JSON. */
export type Files = Record<string, string | Uint8Array | object>;

/** The built `lairsmith dev`, on a temporary pack with the id `mod` and a free port. */
export class DevServer {
  readonly root = mkdtempSync(join(tmpdir(), 'lairsmith-'));
  readonly folder = join(this.root, 'mod');
  url = '';
  #child?: ChildProcess;

  constructor(files: Files = {}) {
    this.write({ 'pack.json': MANIFEST, ...files });
  }

  /** Starts it, on the same port as before if it ran before. */
  async start(command = BIN): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0';
    const child = spawn(process.execPath, [command, 'dev', this.folder, '--port', port], {
      cwd: this.root,
      env,
    });
    this.#child = child;
    let output = '';
    this.url = await new Promise<string>((resolve, reject) => {
      const listen = (chunk: Buffer) => {
        output += chunk.toString();
        const address = /http:\/\/\S+:\d+\//.exec(output);
        if (address) resolve(address[0]);
      };
      child.stdout.on('data', listen);
      child.stderr.on('data', listen);
      child.on('exit', () => reject(new Error(`lairsmith dev ended:\n${output}`)));
    });
  }

  /** Ends it with no chance to clean up. */
  async stop(): Promise<void> {
    if (this.#child?.kill('SIGKILL')) await once(this.#child, 'exit');
    this.#child = undefined;
  }

  /** Changes files on disk, as another program would. */
  write(files: Files): void {
    for (const [path, data] of Object.entries(files)) {
      const isRaw = typeof data === 'string' || data instanceof Uint8Array;
      mkdirSync(dirname(join(this.folder, path)), { recursive: true });
      writeFileSync(join(this.folder, path), isRaw ? data : `${JSON.stringify(data, null, 2)}\n`);
    }
  }

  /** A file's text on disk, if it is there. */
  read(path: string): string | undefined {
    const file = join(this.folder, path);
    return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  }

  /** What `lairsmith check` finds in the pack. */
  diagnostics(): unknown[] {
    const { stdout } = spawnSync(process.execPath, [BIN, 'check', this.folder, '--json'], {
      encoding: 'utf8',
      cwd: this.root,
      env,
    });
    return (JSON.parse(stdout) as { diagnostics: unknown[] }).diagnostics;
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.root, { recursive: true, force: true });
  }
}
