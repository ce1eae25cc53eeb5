import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import type { PacksAnswer } from '@lairsmith/editor';
import { LIMITS, parseJson } from '@lairsmith/packs';
import { PLAYER_FILE, withGame, zipFiles } from '@lairsmith/site';
import { playerPageOf } from '../bundle.ts';
import { playerFiles } from '../site/built-pages.ts';
import type { GameCode } from './game-code.ts';
import { codeFile, editorPage, pageFile, type Answer } from './pages.ts';
import { HttpError } from './http-error.ts';
import { playedZip } from './played-zip.ts';
import { digest, type ServedPack } from './served-pack.ts';

/** What the dev server hands out. */
export interface Site {
  /** Holds the built pages: `editor`, and `player` or, for a game with `code`, `site`. */
  pages: string;
  /** That of a game which is not built into the pages. */
  code?: GameCode;
  /** In the order given. */
  packs: readonly ServedPack[];
  /** What the player gets: the packs, and the shipped games that they do not build on. */
  played: readonly ServedPack[];
}

const json = (value: unknown): Answer => ({ type: 'application/json', body: JSON.stringify(value) });

async function bodyOf(request: IncomingMessage): Promise<Buffer> {
  const length = Number(request.headers['content-length']);
  if (Number.isNaN(length)) throw new HttpError(411, 'The request does not say how long it is.');
  if (length > LIMITS.packBytes) throw new HttpError(413, 'That file is larger than a pack may be.');
  const chunks: Buffer[] = [];
  for await (const chunk of request) chunks.push(chunk as Buffer);
  return Buffer.concat(chunks);
}

async function listPacks(site: Site, request: IncomingMessage, isBinary: boolean): Promise<Answer> {
  const body = parseJson((await bodyOf(request)).toString());
  if (!body.ok || !Array.isArray(body.value)) throw new HttpError(400, 'Send a list of known versions.');
  const known = new Set<unknown>(body.value);
  const attached: Uint8Array[] = [];
  const packs = site.packs.map((pack) => {
    const { files, folders: _, ...info } = pack.read();
    const listed = [...files].map(([path, { bytes, version }]) => {
      if (known.has(version)) return { path, version };
      if (!isBinary) return { path, version, data: Buffer.from(bytes).toString('base64') };
      attached.push(bytes);
      return { path, version, length: bytes.length };
    });
    return { ...info, files: listed };
  });
  const answer: PacksAnswer = { format: 1, packs };
  if (!isBinary) return json(answer);
  const head = Buffer.from(`${JSON.stringify(answer)}\n`);
  return { type: 'application/octet-stream', body: Buffer.concat([head, ...attached]) };
}

async function changeFile(site: Site, request: IncomingMessage, query: URLSearchParams): Promise<Answer> {
  const pack = site.packs.find(({ key }) => key === query.get('pack'));
  if (!pack) throw new HttpError(404, 'The dev server was not given this pack.');
  const bytes = request.method === 'PUT' ? await bodyOf(request) : undefined;
  pack.write(query.get('path') ?? '', bytes, request.headers['if-match']);
  return { type: 'text/plain', body: bytes ? digest(bytes) : '' };
}

function playerPack(site: Site, name: string): Answer {
  const zips = new Map(site.played.map((pack) => [`${pack.key}.zip`, pack]));
  if (name === 'index.json') return json({ format: 1, packs: [...zips.keys()] });
  const pack = zips.get(name);
  if (!pack) throw new HttpError(404, 'Not found.');
  return playedZip(pack);
}

/** Answers a request whose origin has been checked. */
export async function route(site: Site, request: IncomingMessage, url: URL): Promise<Answer> {
  const { method } = request;
  const path = url.pathname;
  if (method === 'POST' && path === '/api/packs')
    return listPacks(site, request, url.searchParams.has('binary'));
  if ((method === 'PUT' || method === 'DELETE') && path === '/api/file') {
    return changeFile(site, request, url.searchParams);
  }
  if (method !== 'GET' && method !== 'HEAD') throw new HttpError(405, 'That cannot be done here.');
  if (path.startsWith('/play/packs/')) return playerPack(site, path.slice('/play/packs/'.length));
  if (path === `/${PLAYER_FILE}`)
    return { type: 'application/zip', body: zipFiles(playerFiles(site.pages, await site.code?.current())) };
  const [, play, name = ''] = /^(\/play)?\/(.*)$/.exec(path) ?? [];
  const folder = join(site.pages, play ? playerPageOf(site.code !== undefined) : 'editor');
  const ofGame = site.code?.files.get(name);
  if (ofGame) return codeFile(name, ofGame);
  if (name !== '' && name !== 'index.html') return pageFile(folder, name);
  const page = play ? pageFile(folder, '') : editorPage(folder);
  if (!site.code) return page;
  return {
    ...page,
    body: withGame(Buffer.from(page.body).toString(), `./${(await site.code.current()).entry}`),
  };
}
