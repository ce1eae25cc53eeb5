import type { PackSource } from '@lairsmith/packs';

const texts = import.meta.glob<string>('../../../../content/base/**/*.{json,svg}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The base pack, built into the editor for when there is no server to hand it out. */
export const shippedBase: PackSource = {
  label: 'base',
  files: new Map(
    Object.entries(texts).map(([path, text]) => [
      path.replace(/^.*?content\/base\//, ''),
      new TextEncoder().encode(text),
    ]),
  ),
};
