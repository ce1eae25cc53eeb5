import { zipSync } from 'fflate';
import type { Answer } from './pages.ts';
import { digest, type ServedPack } from './served-pack.ts';

const latest = new WeakMap<ServedPack, Answer>();

/** A pack as the player's page fetches it. It is zipped again only when it has changed, and never compressed. */
export function playedZip(pack: ServedPack): Answer {
  const files = [...pack.read().files];
  const version = digest(JSON.stringify(files.map(([path, file]) => [path, file.version])));
  if (latest.get(pack)?.version !== version) {
    const body = zipSync(Object.fromEntries(files.map(([path, { bytes }]) => [path, bytes])), { level: 0 });
    latest.set(pack, { type: 'application/zip', body, version });
  }
  return latest.get(pack)!;
}
