import { chmodSync, existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { readZip } from '@lairsmith/packs';
import { afterAll, expect, test, vi } from 'vitest';
import { ROOT, succeeds, Workplace } from './testing/command.ts';
import { startRegistry } from './testing/registry.ts';

vi.setConfig({ testTimeout: 180_000 });

const place = new Workplace();
const registry = await startRegistry(place);
afterAll(() => place.dispose());

const BIN = path.join(ROOT, 'packages/cli/bin/lairsmith.js');
const packument = (name) => fetch(`${registry}${name}`);
const publish = (id, version) =>
  succeeds(place.lairsmith('publish', place.pack(id, {}, { version }), '--registry', registry));
const add = (name) => succeeds(place.lairsmith('add', name, '--registry', registry));
const versionIn = (zip) =>
  JSON.parse(new TextDecoder().decode(readZip(readFileSync(place.at(zip)), zip).files.get('pack.json')))
    .version;

test("from inside an npm workspace, with the project's credentials, the pack is published and the project is not", async () => {
  const script = `node ${JSON.stringify(BIN)} publish mod --registry ${registry}`;
  place.write({
    'project/package.json': { name: 'secret-root', version: '1.0.0', workspaces: ['game'] },
    'project/.npmrc': readFileSync(place.at('npmrc'), 'utf8'),
    'project/game/package.json': { name: 'secret-game', version: '1.0.0', scripts: { ship: script } },
  });
  renameSync(place.at(place.pack('inside')), place.at('project/game/mod'));
  const { env } = place;
  place.env = { ...env, npm_config_userconfig: place.at('nobody') };
  const direct = place.run(
    process.execPath,
    [BIN, 'publish', 'mod', '--registry', registry],
    place.at('project/game'),
  );
  expect(await succeeds(direct)).toContain('Published lairsmith-pack-inside@1.0.0.');
  const scripted = await place.run('npm', ['run', 'ship', '--workspace', 'game'], place.at('project'));
  place.env = env;

  expect(scripted.output).toContain('already published');
  expect(Object.keys((await (await packument('lairsmith-pack-inside')).json()).versions)).toEqual(['1.0.0']);
  expect([(await packument('secret-game')).status, (await packument('secret-root')).status]).toEqual([
    404, 404,
  ]);
});

test('an older release and a prerelease get tags of their own, and add never goes back unasked', async () => {
  await publish('frost', '2.0.0');
  expect(await publish('frost', '1.0.1')).toContain('lairsmith add frost@1.0.1 ');
  const [, name] = /lairsmith add (\S+)/.exec(await publish('frost', '2.1.0-beta.1'));
  expect((await (await packument('lairsmith-pack-frost')).json())['dist-tags']).toEqual({
    latest: '2.0.0',
    'release-1': '1.0.1',
    next: '2.1.0-beta.1',
  });

  await add(name);
  expect(await add('frost')).toContain('Kept frost 2.1.0-beta.1');
  place.pack('yeti', {}, { requires: { base: '^1.0.0', frost: '^2.0.0' } });
  await succeeds(place.lairsmith('publish', 'yeti', '--with', 'frost', '--registry', registry));
  await add('yeti');
  expect(versionIn('packs/frost.zip')).toBe('2.1.0-beta.1');
  await add('frost@2.0.0');
  expect(versionIn('packs/frost.zip')).toBe('2.0.0');

  // With a folder in the way of the pack, its dependency is taken back too.
  place.write({ 'blocked/yeti.zip/pack.json': '{}' });
  const { status, output } = await place.lairsmith(
    'add',
    'yeti',
    '--into',
    'blocked',
    '--registry',
    registry,
  );
  expect([status, readdirSync(place.at('blocked'))]).toEqual([2, ['yeti.zip']]);
  expect(output).toContain(path.join('blocked', 'yeti.zip'));
});

test('add keeps a changed copy, and names the pack that a new version leaves behind', async () => {
  await publish('alpha', '1.0.0');
  place.pack('beta', {}, { requires: { base: '^1.0.0', alpha: '^1.0.0' } });
  await succeeds(place.lairsmith('publish', 'beta', '--with', 'alpha', '--registry', registry));
  await add('beta');
  place.write({ 'alpha/README.md': 'Mine.' });
  await succeeds(place.lairsmith('pack', 'alpha', '--out', 'packs/alpha.zip'));
  expect(await add('alpha')).toContain("Kept alpha 1.0.0, whose files differ from the registry's");

  await publish('alpha', '2.0.0');
  const { output } = await place.lairsmith('add', 'alpha', '--registry', registry);
  expect(output).toContain('beta.zip needs alpha ^1.0.0, so it no longer loads');
});

test('add goes back on a version that another requirement rules out', async () => {
  const withLib = (id, version, range) => place.pack(id, {}, { version, requires: { core: range } });
  const send = (...args) => succeeds(place.lairsmith('publish', ...args, '--registry', registry));
  for (const version of ['1.0.0', '2.0.0']) {
    await publish('core', version);
    if (version === '1.0.0') await send(withLib('right', '1.0.0', '^1.0.0'), '--with', 'core');
  }
  place.pack('core', {}, { version: '1.0.0' });
  await send(
    place.pack('top', {}, { requires: { core: '*', right: '*' } }),
    '--with',
    'core',
    '--with',
    'right',
  );
  await add('top');
  expect(versionIn('packs/core.zip')).toBe('1.0.0');
});

test("npm's dry-run setting publishes nothing", async () => {
  const { env } = place;
  place.env = { ...env, npm_config_dry_run: 'true' };
  const said = await publish('rehearsal', '1.0.0').finally(() => (place.env = env));
  expect(said).toContain('nothing was published');
  expect((await packument('lairsmith-pack-rehearsal')).status).toBe(404);
});

test('a registry that wants a second factor gets advice that suits a passkey too', async () => {
  const server = createServer(({ method }, response) =>
    method === 'PUT'
      ? response.writeHead(401, { 'www-authenticate': 'OTP' }).end('{}')
      : response.writeHead(404).end('{}'),
  );
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const strict = `http://127.0.0.1:${server.address().port}/`;
  place.write({
    'strict/.npmrc': `${strict.replace('http:', '')}:_authToken=x\n`,
    'strict/package.json': {},
  });
  const args = [BIN, 'publish', place.at(place.pack('guarded')), '--registry', strict];
  const { status, output } = await place.run(process.execPath, args, place.at('strict'));
  server.close();
  expect([status, output]).toEqual([1, expect.stringMatching(/in a terminal, where npm shows a link/)]);
});

test('nothing is sent if npm takes the package for another', async () => {
  const other = new Workplace();
  other.write({
    'bin/npm': `#!/bin/sh\ncase $1 in pack) echo '[{"name":"secret"}]';; publish) touch "${other.at('sent')}";; esac\n`,
  });
  chmodSync(other.at('bin/npm'), 0o755);
  other.env.PATH = other.at('bin') + path.delimiter + other.env.PATH;
  const { status, output } = await other.lairsmith('publish', other.pack('mod'), '--registry', registry);
  expect([status, output, existsSync(other.at('sent'))]).toEqual([
    1,
    expect.stringContaining('would have sent secret'),
    false,
  ]);
  other.dispose();
});
