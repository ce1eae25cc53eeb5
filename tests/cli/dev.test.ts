import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DevServer } from '../browser/testing/dev-server.ts';

const BIN = join(import.meta.dirname, '../../packages/cli/bin/lairsmith.js');
const dev = (...args: string[]) => spawnSync(process.execPath, [BIN, 'dev', ...args], { encoding: 'utf8' });

async function started(): Promise<DevServer> {
  const server = new DevServer();
  onTestFinished(() => server.dispose());
  await server.start();
  return server;
}

test('a port in use, a port that is no number and a missing pack are wrong calls, in words', async () => {
  const { url, folder } = await started();
  expect(dev(folder, '--port', new URL(url).port)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is in use'),
  });
  expect(dev(folder, '--port', 'many')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('0 to 65535'),
  });
  expect(dev(join(folder, 'none'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('does not exist'),
  });
}, 60_000);

test('a server killed in the middle of writes leaves the file whole', async () => {
  const server = await started();
  const listing = await fetch(`${server.url}api/packs`, { method: 'POST', body: '[]' });
  const pack = ((await listing.json()) as { packs: { key: string }[] }).packs.at(-1)?.key ?? '';
  const address = `${server.url}api/file?${new URLSearchParams({ pack, path: 'heroes.json' })}`;
  const size = 2 ** 21;
  let version = '';
  const write = async (letter: string) => {
    const headers: HeadersInit = version ? { 'If-Match': version } : {};
    version = await (await fetch(address, { method: 'PUT', body: letter.repeat(size), headers })).text();
  };
  await write('a');
  const writing = (async () => {
    for (;;) for (const letter of 'bcd') await write(letter);
  })().catch(() => 'cut off');
  await expect.poll(() => server.read('heroes.json')?.[0], { interval: 1, timeout: 20_000 }).not.toBe('a');
  await server.stop();
  expect(await writing).toBe('cut off');
  const text = server.read('heroes.json') ?? '';
  expect(text === text.charAt(0).repeat(size)).toBe(true);
}, 60_000);
