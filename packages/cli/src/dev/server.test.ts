import * as fs from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { PacksAnswer } from '@lairsmith/editor';
import { readZip } from '@lairsmith/packs';
import { beforeEach, expect, test, vi } from 'vitest';
import { startServer } from './server.ts';
import { siteOf } from './site.ts';
import { watchPacks } from './watch.ts';

let root: string;
let url: string;
const at = (path: string) => join(root, path);

function put(path: string, text: string): void {
  fs.mkdirSync(join(at(path), '..'), { recursive: true });
  fs.writeFileSync(at(path), text);
}

async function list(known: string[] = []) {
  const response = await fetch(`${url}api/packs`, { method: 'POST', body: JSON.stringify(known) });
  const [base, mod] = ((await response.json()) as PacksAnswer).packs;
  if (!base || !mod) throw new Error('A pack is not listed.');
  return { base, mod, version: mod.files.find(({ path }) => path === 'heroes.json')?.version ?? '' };
}

async function save(path: string, version?: string, pack?: string) {
  const query = new URLSearchParams({ pack: pack ?? (await list()).mod.key, path });
  const headers: HeadersInit = version ? { 'If-Match': version } : {};
  const response = await fetch(`${url}api/file?${query}`, { method: 'PUT', body: 'new', headers });
  return { status: response.status, text: await response.text() };
}

const statusWith = (headers: Record<string, string>) =>
  new Promise((resolve) =>
    request(url, { headers }, (response) => resolve(response.resume().statusCode)).end(),
  );

beforeEach(async () => {
  root = fs.mkdtempSync(join(tmpdir(), 'lairsmith-'));
  put('content/base/pack.json', '{ "id": "base" }');
  put('content/other/pack.json', '{ "id": "other" }');
  put('dist/editor/index.html', '<html data-storage="browser">');
  put('mod/pack.json', '{ "id": "mod" }');
  put('mod/heroes.json', 'old');
  put('private/diary.json', 'private');
  const server = await startServer(
    siteOf(at('dist'), [at('content/base')], [at('mod')], [at('content/other')]),
    0,
  );
  url = server.url;
  return () => {
    server.close();
    fs.rmSync(root, { recursive: true });
  };
});

test('a binary listing has the bytes of the files that the editor lacks, after its first line', async () => {
  const { base } = await list();
  const body = JSON.stringify(base.files.map(({ version }) => version));
  const [head, rest] = (await (await fetch(`${url}api/packs?binary`, { method: 'POST', body })).text()).split(
    '\n',
  );
  const sent = (JSON.parse(head!) as PacksAnswer).packs.flatMap(({ files }) =>
    files.filter(({ length }) => length),
  );
  const texts = sent.map(({ path }) => fs.readFileSync(at(`mod/${path}`), 'utf8'));
  expect([rest, sent.map(({ length }) => length)]).toEqual([
    texts.join(''),
    texts.map(({ length }) => length),
  ]);
  expect(sent).toHaveLength(2);
});

test('the player is sent a zip again only when its pack has changed', async () => {
  const address = `${url}play/packs/${(await list()).mod.key}.zip`;
  const headers = { 'If-None-Match': (await fetch(address)).headers.get('ETag')! };
  expect((await fetch(address, { headers })).status).toBe(304);
  put('mod/heroes.json', 'new');
  const zip = await (await fetch(address, { headers })).arrayBuffer();
  expect(Buffer.from(readZip(new Uint8Array(zip), '').files.get('heroes.json')!).toString()).toBe('new');
});

test('the editor is told to use the server, and the player gets the packs as zips', async () => {
  expect(await (await fetch(url)).text()).toBe('<html data-storage="server">');
  const { packs } = (await (await fetch(`${url}play/packs/index.json`)).json()) as { packs: string[] };
  const zip = await (await fetch(`${url}play/packs/${packs.at(-1)}`)).arrayBuffer();
  expect([...readZip(new Uint8Array(zip), 'mod').files.keys()].toSorted()).toEqual([
    'heroes.json',
    'pack.json',
  ]);
});

test('the player also gets the shipped games that the editor has no use for', async () => {
  const { packs } = (await (await fetch(`${url}play/packs/index.json`)).json()) as { packs: string[] };
  expect([packs.length, (await list()).mod.label]).toEqual([3, 'mod']);
});

test('bytes that the editor already has are not sent again', async () => {
  const { mod } = await list([(await list()).version]);
  expect(mod.files.filter((file) => file.data).map((file) => file.path)).toEqual(['pack.json']);
});

test('a write needs the version on disk, replaces the file whole, and keeps its mode', async () => {
  fs.chmodSync(at('mod/heroes.json'), 0o640);
  const reader = fs.openSync(at('mod/heroes.json'), 'r');
  const { version } = await list();
  expect((await save('heroes.json')).status).toBe(412);
  expect((await save('heroes.json', version)).status).toBe(200);
  expect((await save('heroes.json', version)).status).toBe(412);
  expect([fs.readFileSync(reader, 'utf8'), fs.readFileSync(at('mod/heroes.json'), 'utf8')]).toEqual([
    'old',
    'new',
  ]);
  expect(fs.statSync(at('mod/heroes.json')).mode & 0o777).toBe(0o640);
  expect(fs.readdirSync(at('mod'))).toEqual(['heroes.json', 'pack.json']);
  fs.closeSync(reader);
});

test('the temporary file of a killed server is cleared away', async () => {
  put(`mod/.lairsmith-${2 ** 30}.tmp`, 'ne');
  await list();
  expect(fs.readdirSync(at('mod'))).toEqual(['heroes.json', 'pack.json']);
});

test('a read-only file and the shipped base are refused in words', async () => {
  const { base, version } = await list();
  fs.chmodSync(at('mod/heroes.json'), 0o444);
  expect((await save('heroes.json', version)).text).toBe('heroes.json cannot be written: it is read-only.');
  expect((await save('gold.json', undefined, base.key)).text).toMatch('base ships with Lairsmith');
});

test('no path or link leads out of a pack', async () => {
  fs.symlinkSync(at('private'), at('mod/linked'));
  fs.symlinkSync(at('private/diary.json'), at('mod/diary.json'));
  fs.symlinkSync(at('private/none.json'), at('mod/dangling.json'));
  const paths = [
    '../private/a.json',
    at('private/a.json'),
    '..\\a.json',
    '.git/a.json',
    'linked/a.json',
    'diary.json',
    'dangling.json',
    'run.sh',
    '',
  ];
  for (const path of paths) expect([path, (await save(path)).status]).toEqual([path, 403]);
  const { mod } = await list();
  expect(mod.files.map(({ path }) => path)).toEqual(['heroes.json', 'pack.json']);
  // The dangling link holds nothing to read, so it is passed over, as "check" does.
  expect(mod.problems?.map(({ code }) => code)).toEqual(['unsafe-path', 'unsafe-path']);
  expect(fs.readdirSync(at('private'))).toEqual(['diary.json']);
  expect((await fetch(`${url}..%2F..%2Fprivate/diary.json`)).status).toBe(404);
});

test('another origin or host name is refused', async () => {
  expect(await statusWith({ Origin: url.slice(0, -1) })).toBe(200);
  expect(await statusWith({ Origin: 'https://other.example' })).toBe(403);
  expect(await statusWith({ Host: 'localhost.other.example' })).toBe(403);
  expect(await statusWith({ 'Sec-Fetch-Site': 'cross-site' })).toBe(403);
});

test('a folder that is gone is reported, and not made again', async () => {
  fs.renameSync(at('mod'), at('moved'));
  expect((await list()).mod.missing).toBe(true);
  expect((await save('gold.json')).status).toBe(410);
  expect(fs.existsSync(at('mod'))).toBe(false);
});

test('saving by rename, a new subfolder and a replaced pack folder are all noticed', async () => {
  const { packs } = siteOf(at('dist'), [], [at('mod')]);
  const noticed = vi.fn<() => void>();
  const stop = watchPacks(packs, noticed);
  const changes = [
    () => fs.renameSync(at('private/diary.json'), at('mod/heroes.json')),
    () => put('mod/layouts/a.json', '1'),
    () => put('mod/layouts/a.json', '2'),
    () => fs.rmSync(at('mod'), { recursive: true }),
    () => put('mod/pack.json', '{}'),
    () => put('mod/pack.json', '[]'),
  ];
  for (const change of changes) {
    noticed.mockClear();
    change();
    await vi.waitFor(() => expect(noticed).toHaveBeenCalled(), 20_000);
  }
  stop();
}, 60_000);

/** Listens for changes, and gives a function that waits for the first event. */
async function listen(query: string): Promise<() => Promise<string>> {
  const { body } = await fetch(`${url}api/changes${query}`);
  const reader = body!.pipeThrough(new TextDecoderStream()).getReader();
  return async () => {
    let text = '';
    while (text.split('\n\n').length < 3) text += (await reader.read()).value;
    await reader.cancel();
    return text.split('\n\n')[1]!;
  };
}

/** As one step, so that the watcher cannot see the file half written. */
function replace(path: string, text: string): void {
  put('private/next', text);
  fs.renameSync(at('private/next'), at(path));
}

test('a small file that changes comes with its event, for a listener that asks', async () => {
  const [before, plain, asking] = [await list(), await listen(''), await listen('?rewrites')];
  replace('mod/heroes.json', 'new');
  const { version } = await list();
  const rewrite = { pack: before.mod.key, path: 'heroes.json', replaces: before.version, version };
  expect([await plain(), await asking()]).toEqual([
    'data: changed',
    `event: rewrites\ndata: ${JSON.stringify([{ ...rewrite, data: btoa('new') }])}`,
  ]);
});

test.each([
  ['a large file', () => replace('mod/heroes.json', ' '.repeat(300_000))],
  ['a new file', () => replace('mod/gold.json', '{}')],
  ['a renamed file', () => fs.renameSync(at('mod/heroes.json'), at('mod/gold.json'))],
])('%s is left for the next read', async (_, change) => {
  const event = await listen('?rewrites');
  change();
  expect(await event()).toBe('data: changed');
});
