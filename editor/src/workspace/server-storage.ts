import { decodeText, fromBase64 } from '@lairsmith/packs';
import type { PacksAnswer, RewriteListing } from './protocol.ts';
import type { PackStorage, Rewrite } from './storage.ts';

const FORMAT = 1;
const NEWLINE = 10;

async function ask(path: string, request: RequestInit): Promise<Response> {
  const response = await fetch(path, request).catch((cause: unknown) => {
    throw new Error('The dev server is not running.', { cause });
  });
  if (!response.ok && response.status !== 412) throw new Error(await response.text());
  return response;
}

function rewriteOf({ pack, path, replaces, version, data }: RewriteListing): Rewrite {
  return { file: { pack, path }, replaces, stored: { bytes: fromBase64(data), version } };
}

/** The folders that `lairsmith dev` was given. */
export function serverStorage(): PackStorage {
  let known = new Map<string, Uint8Array>();
  return {
    place: 'to disk',
    async read() {
      const response = await ask('api/packs?binary', {
        method: 'POST',
        body: JSON.stringify([...known.keys()]),
      });
      const body = new Uint8Array(await response.arrayBuffer());
      let at = body.indexOf(NEWLINE) + 1;
      const answer = JSON.parse(decodeText(body.subarray(0, at))) as PacksAnswer;
      if (answer.format !== FORMAT)
        throw new Error('The dev server is of another version. Reload this page.');
      const seen = new Map<string, Uint8Array>();
      const packs = answer.packs.map((pack) => {
        const files = pack.files.map(({ path, version, length }) => {
          const sent = length === undefined ? undefined : body.slice(at, (at += length));
          const bytes = known.get(version) ?? sent ?? new Uint8Array();
          seen.set(version, bytes);
          return [path, { bytes, version }] as const;
        });
        return { ...pack, files: new Map(files) };
      });
      known = seen;
      return packs;
    },
    async write({ pack, path }, bytes, expected) {
      const response = await ask(`api/file?${new URLSearchParams({ pack, path })}`, {
        method: bytes ? 'PUT' : 'DELETE',
        headers: expected ? { 'If-Match': expected } : {},
        body: bytes?.slice(),
      });
      if (response.status === 412) return 'stale';
      if (!bytes) return {};
      const version = await response.text();
      known.set(version, bytes);
      return { version };
    },
    watch(listener) {
      const events = new EventSource('api/changes?rewrites');
      for (const type of ['open', 'message', 'error']) events.addEventListener(type, () => listener());
      events.addEventListener('rewrites', ({ data }: MessageEvent<string>) =>
        listener((JSON.parse(data) as RewriteListing[]).map(rewriteOf)),
      );
    },
  };
}
