import { escapeMarkup } from '@lairsmith/core';
import { decodeText, toBase64, type LoadedPack } from '@lairsmith/packs';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { playerPage, type SiteOptions } from './pages.ts';
import { packFiles, PACKS, PAGE, type Files } from './site.ts';
import { unpack } from './unpack.ts';

const isLicense = (path: string) => /licenses\.(txt|md)$/i.test(path);

/** A whole game as one page, which plays from the disk. */
export function singleFile(player: Files, packs: readonly LoadedPack[], options: SiteOptions): string {
  const held = [
    ...[...player].filter(([path]) => path !== PAGE && !isLicense(path)),
    ...[...packFiles(packs)].map(([name, bytes]) => [`${PACKS}/${name}`, bytes] as const),
  ];
  const files = JSON.stringify(Object.fromEntries(held.map(([path, bytes]) => [path, toBase64(bytes)])));
  const licenses = [...player].flatMap(([path, bytes]) => (isLicense(path) ? decodeText(bytes) : []));
  const script = `(${unpack.toString()})()`;
  const inline = `'sha256-${toBase64(sha256(utf8ToBytes(script)))}'`;
  const built = decodeText(player.get(PAGE)!).replaceAll(
    /\b(?:src|href)="\.\/(assets\/[^"]+)"/g,
    'data-file="$1"',
  );
  const ending = [
    `<template id="licenses">${escapeMarkup(licenses.join('\n'))}</template>`,
    `<script type="application/json" id="files">${files.replaceAll('<', '\\u003c')}</script>`,
    `<script>${script}</script>`,
    '</body>',
  ];
  return playerPage(built, options, PACKS, { own: 'blob:', inline }).replace('</body>', () =>
    ending.join('\n'),
  );
}
