import 'fake-indexeddb/auto';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { defineGame, defineKind, field, uniqueName } from '@lairsmith/core';
import { writeZip } from '@lairsmith/packs';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { goBack } from '../library/going-back.ts';
import { withSwitched } from '../library/library.ts';
import { ModSession } from '../library/mod-session.ts';
import { ModdedGame } from '../library/modded-game.ts';
import { Store } from '../storage/store.ts';
import { TextStorage } from '../storage/tab.ts';
import { CatalogBrowser } from './browser.ts';
import { search, searchText } from './search.ts';

const cards = defineKind({
  name: 'cards',
  description: 'A card.',
  fields: { cost: field.integer({ default: 1 }) },
});
const game = defineGame({ kinds: [cards], packs: [] });

function source(name, requires = {}, more = {}, content = { ace: {} }) {
  const [id, version] = name.split('@');
  const files = {
    'pack.json': { format: 1, id, version, name: id, requires, ...more },
    'cards.json': content,
  };
  const entries = Object.entries(files).map(([path, value]) => [path, Buffer.from(JSON.stringify(value))]);
  return { id, version, requires, more, label: id, files: new Map(entries) };
}

/** By path: bytes, or a function that answers. */
const served = new Map();
const asked = [];
const server = createServer(({ url }, response) => {
  const answer = served.get(url);
  asked.push(url);
  if (typeof answer === 'function') answer(response);
  else response.writeHead(answer ? 200 : 404).end(answer);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => server.close().closeAllConnections());
afterEach(() => void vi.useRealTimers());

function publish(sources, folder = '/a/') {
  const packs = [...new Set(sources.map(({ id }) => id))].map((id) => ({
    id,
    name: { en: id },
    versions: [],
  }));
  for (const each of sources) {
    const { id, version, requires, more } = each;
    const [zip, file] = [writeZip(each), `zips/${id}-${version}.zip`];
    const sha256 = createHash('sha256').update(zip).digest('hex');
    served.set(folder + file, zip);
    packs
      .find((pack) => pack.id === id)
      .versions.push({ version, file, bytes: zip.length, sha256, requires, ...more });
  }
  served.set(`${folder}index.json`, JSON.stringify({ format: 1, packs }));
}

async function visit(folders = ['/a/'], checkSaves = () => []) {
  const nowhere = new TextStorage(() => undefined);
  const tab = {
    local: nowhere,
    session: nowhere,
    persist() {},
    hold: () => () => {},
    isHeld: async () => false,
    onLeave: () => () => {},
  };
  const store = new Store(uniqueName(), tab);
  store.close();
  vi.spyOn(BroadcastChannel.prototype, 'postMessage').mockReturnValue();
  const session = new ModSession(await ModdedGame.of(game, [source('core@1.0.0')]), store, () => {});
  await session.start(false);
  const addresses = folders.map((folder) => `http://127.0.0.1:${server.address().port}${folder}`);
  const browser = new CatalogBrowser(session, addresses, checkSaves, () => {});
  return {
    session,
    browser,
    install: async (wanted) => (await browser.catalogs.load(), browser.install(Object.entries(wanted))),
    loaded: () => session.game.packs.slice(1).map(({ id, version }) => `${id}@${version}`),
    said: () => session.reports.map(({ name }) => name),
  };
}

const LIBRARY = [
  source('lib@1.0.0'),
  source('lib@2.0.0'),
  source('frost@1.0.0', { lib: '^1.0.0', core: '^1.0.0' }),
];

describe('installing', () => {
  test('brings what is required, and is undone as one', async () => {
    publish(LIBRARY);
    const { install, loaded, session } = await visit();
    await install({ frost: '*' });
    expect(loaded()).toEqual(['lib@1.0.0', 'frost@1.0.0']);
    await session.reports.at(-1).undo();
    expect(session.profile.mods).toEqual([]);
  });

  test('passes over a version that is made for a newer game, and switches on what is needed', async () => {
    publish([...LIBRARY, source('frost@3.0.0', { core: '^2.0.0' })]);
    const { install, loaded, session, browser } = await visit();
    await install({ lib: '1.0.0' });
    await session.editMods((mods) => withSwitched(mods, 'lib', false));
    await install({ frost: '*' });
    expect([loaded(), [...browser.updates]]).toEqual([['lib@1.0.0', 'frost@1.0.0'], [['lib', '2.0.0']]]);
  });

  test('a look at a pack stores nothing, and spares its second download', async () => {
    publish(LIBRARY);
    const { browser, install, loaded } = await visit();
    await browser.catalogs.load();
    await browser.open(browser.catalogs.entries.get('frost'));
    expect([Object.keys(browser.opened.trial.game.content.cards), loaded()]).toEqual([
      ['core:ace', 'lib:ace', 'frost:ace'],
      [],
    ]);
    asked.length = 0;
    await install({ frost: '*' });
    expect([asked, loaded().length]).toEqual([[], 2]);
  });

  test('the first catalog that has an id is the only one that counts for it', async () => {
    publish([source('lib@1.0.0')]);
    publish([source('lib@9.0.0'), source('other@1.0.0')], '/b/');
    const { install, loaded, browser } = await visit(['/a/', '/b/']);
    await install({ lib: '*', other: '*' });
    expect(loaded().sort()).toEqual(['lib@1.0.0', 'other@1.0.0']);

    // Nor does the second get to update it while the first is away.
    browser.catalogs.sources[0].entries = [];
    await browser.catalogs.fetch(browser.catalogs.sources[1]);
    expect([browser.catalogs.entries.get('lib').versions[0].version, [...browser.updates]]).toEqual([
      '9.0.0',
      [],
    ]);
  });
});

describe('updating', () => {
  test('takes along a mod that needs to follow', async () => {
    publish([...LIBRARY, source('frost@2.0.0', { lib: '^2.0.0' })]);
    const { install, loaded, session } = await visit();
    await install({ frost: '1.0.0' });
    await install({ lib: '2.0.0' });
    expect(loaded()).toEqual(['lib@2.0.0', 'frost@2.0.0']);
    expect(session.profile.mods.map(({ earlier }) => earlier.version)).toEqual(['1.0.0', '1.0.0']);
  });

  test('asks first if another mod would break, and can be undone', async () => {
    publish(LIBRARY);
    const { install, loaded, session, browser } = await visit();
    await install({ frost: '*' });
    await install({ lib: '2.0.0' });
    expect([browser.installer.question.dropped, loaded()]).toEqual([['frost'], ['lib@1.0.0', 'frost@1.0.0']]);
    await browser.installer.store(browser.installer.question);
    expect(loaded()).toEqual(['lib@2.0.0']);
    await session.reports.find(({ undo }) => undo).undo();
    expect(loaded()).toEqual(['lib@1.0.0', 'frost@1.0.0']);
  });

  test('asks first if a saved run would suffer', async () => {
    publish(LIBRARY);
    const { install, browser } = await visit(['/a/'], (_, packs) => packs.map((name) => ({ name })));
    await install({ lib: '1.0.0' });
    await install({ lib: '2.0.0' });
    expect(browser.installer.question.losses).toEqual([{ name: 'lib' }]);
  });

  test('goes back later, with what must go back too', async () => {
    publish([...LIBRARY, source('frost@2.0.0', { lib: '^2.0.0' })]);
    const { install, loaded, session } = await visit();
    await install({ frost: '1.0.0' });
    await install({ frost: '2.0.0' });
    await goBack(session, session.profile.mods[1]);
    expect(loaded()).toEqual(['lib@1.0.0', 'frost@1.0.0']);
  });

  test("asks first before an older version, or another's, takes the place of the player's", async () => {
    publish(LIBRARY);
    const { install, session, browser } = await visit();
    const asked = () => browser.installer.question.losses.map(({ name }) => name);
    await install({ lib: '2.0.0' });
    await install({ frost: '*' });
    expect(asked()).toEqual(['install-older']);
    await session.editMods((mods) => mods.map((mod) => ({ ...mod, isEdited: true })));
    await install({ frost: '*' });
    expect(asked()).toEqual(['install-over-edits']);
  });

  test('leaves off a mod that is off', async () => {
    publish(LIBRARY);
    const { install, session } = await visit();
    await install({ lib: '1.0.0' });
    await session.editMods((mods) => withSwitched(mods, 'lib', false));
    await install({ lib: '2.0.0' });
    expect([session.manifests.get('lib').version, session.profile.mods[0].enabled]).toEqual(['2.0.0', false]);
  });
});

describe('an install that fails names the pack, and changes nothing:', () => {
  const FILE = '/a/zips/frost-1.0.0.zip';
  const frost = (zip) => () => served.set(FILE, zip(served.get(FILE)));
  const cutOff = (zip) => (response) =>
    response
      .writeHead(200, { 'content-length': zip.length })
      .write(zip.slice(0, 9), () => response.destroy());
  const republished = (change) => () => publish([LIBRARY[0], { ...LIBRARY[2], ...change }]);
  const huge = new Map([...LIBRARY[2].files, ['big.json', new Uint8Array(2 ** 24 + 1)]]);

  test.each([
    ['other bytes', 'install-checksum', frost((zip) => zip.toReversed())],
    ['more bytes than listed', 'install-checksum', frost(() => new Uint8Array(1e6))],
    ['a download that is cut off', 'install-cut', frost(cutOff)],
    ['a file that is gone', 'install-cut', frost(() => undefined)],
    ['another pack in its place', 'install-other', republished({ files: source('evil@1.0.0').files })],
    ['a pack past the limits', 'install-other', republished({ files: huge })],
    [
      'a pack with errors',
      'mod-refused',
      republished({ files: source('frost@1.0.0', {}, {}, { ace: { cost: 'x' } }).files }),
    ],
  ])('%s', async (_, report, spoil) => {
    publish(LIBRARY);
    spoil();
    const { install, said, session } = await visit();
    await install({ frost: '*' });
    expect([said(), session.profile.mods]).toEqual([[report], []]);
    expect(JSON.stringify(session.reports[0].values)).toContain('frost');
  });

  test('a requirement that no catalog has', async () => {
    publish([LIBRARY[2]]);
    const { install, session } = await visit();
    await install({ frost: '*' });
    expect(session.reports.map(({ values }) => values)).toEqual([
      { pack: 'lib' },
      { by: 'frost', version: '1.0.0', pack: 'lib', range: '^1.0.0' },
    ]);
  });

  test('one that the player calls off, after showing how far it was', async () => {
    publish(LIBRARY);
    served.set(FILE, (response) => response.write('PK'));
    const { install, said, session, browser } = await visit();
    const installing = install({ frost: '*' });
    await vi.waitFor(
      () => expect(browser.installer.progress?.done).toBe(served.get('/a/zips/lib-1.0.0.zip').length + 2),
      { timeout: 20_000 },
    );
    browser.leave();
    await installing;
    expect([said(), session.profile.mods]).toEqual([['install-cancelled'], []]);
  });
});

describe('a catalog that fails leaves the mods and its last list:', () => {
  test.each([
    ['unreachable', undefined],
    ['unreachable', (response) => response.destroy()],
    ['damaged', '<!doctype html>'],
    ['damaged', '{"format":1,"packs":[{"id":"a"'],
    ['damaged', '{"packs":[]}'],
    ['newer', '{"format":2}'],
    ['large', ' '.repeat(2 ** 25 + 1)],
  ])('%s, case %#', async (state, answer) => {
    publish(LIBRARY);
    const { install, loaded, browser } = await visit();
    await install({ lib: '*' });
    served.set('/a/index.json', answer);
    const [first] = browser.catalogs.sources;
    await browser.catalogs.fetch(first);
    expect([first.state, loaded(), browser.catalogs.entries.size]).toEqual([state, ['lib@2.0.0'], 2]);
  });

  test.each([
    ['zips/frost', '../../frost'],
    ['"^1.0.0"', '"soon"'],
    ['{"en":"frost"}', '5'],
  ])('only the pack in which %s is %s', async (sound, damaged) => {
    publish(LIBRARY);
    served.set('/a/index.json', served.get('/a/index.json').replace(sound, damaged));
    const { catalogs } = (await visit()).browser;
    await catalogs.load();
    expect([catalogs.sources[0].state, [...catalogs.entries.keys()]]).toEqual(['partial', ['lib']]);
  });

  test('slow, and then silent', async () => {
    served.set('/a/index.json', () => {});
    const { catalogs } = (await visit()).browser;
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const loading = catalogs.load();
    vi.advanceTimersByTime(5000);
    expect(catalogs.sources[0].state).toBe('slow');
    vi.advanceTimersByTime(30_000);
    await loading;
    expect(catalogs.sources[0].state).toBe('silent');
  });
});

test('a search wants every word and tag, in any case, accent and language, and puts names first', () => {
  const packs = [
    { id: 'a', name: { en: 'Deep Caves' }, description: { en: 'Élite frost giants' }, tags: ['rooms'] },
    { id: 'b', name: { en: 'More Frost', 'zh-TW': '冰霜' }, tags: ['monsters'] },
    { id: 'c', name: { en: 'Frost Vaults' }, tags: ['rooms'] },
  ].map((pack) => ({ ...pack, text: searchText(pack) }));
  const found = (query, ...tags) =>
    search(packs, query, tags)
      .map(({ id }) => id)
      .join('');
  expect([found(' FROST'), found('frost', 'rooms'), found('elite deep'), found('冰'), found('.*')]).toEqual([
    'cba',
    'ca',
    'a',
    'b',
    '',
  ]);
});
