import { existsSync, readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { inside } from './confine.ts';
import { HttpError } from './http-error.ts';

/** What to send back. */
export interface Answer {
  type: string;
  body: string | Uint8Array;
  /** It never changes under this address. */
  lasting?: boolean;
  /** Names this very body, so that a browser which has it need not be sent it again. */
  version?: string;
  /** What the page may load, as a Content Security Policy. */
  policy?: string;
}

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

const typeOf = (file: string) => TYPES[extname(file)] ?? 'application/octet-stream';

/** The editor can write to disk, so nothing but its own scripts may run in it. Monaco needs inline styles. */
const EDITOR_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data:";

/** A file of a game's own code. */
export const codeFile = (path: string, body: Uint8Array): Answer => ({
  type: typeOf(path),
  body,
  lasting: true,
});

/** A file of a built page. */
export function pageFile(folder: string, path: string): Answer {
  if (!existsSync(folder)) throw new HttpError(503, 'This page is not built yet. Run "npm run build".');
  const file = inside(folder, path || 'index.html');
  if (!file || !statSync(file, { throwIfNoEntry: false })?.isFile()) throw new HttpError(404, 'Not found.');
  return { type: typeOf(file), body: readFileSync(file), lasting: path.startsWith('assets/') };
}

/** The editor's page, told to keep its packs on this server instead of in the browser. */
export function editorPage(folder: string): Answer {
  const { type, body } = pageFile(folder, '');
  return {
    type,
    policy: EDITOR_POLICY,
    body: Buffer.from(body).toString().replace('data-storage="browser"', 'data-storage="server"'),
  };
}
