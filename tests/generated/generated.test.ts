// These files are made from the declarations. When one is stale, "npm run generate" writes it anew.
import { scriptTypesOf } from '@lairsmith/core';
import { lair } from '@lairsmith/host';
import { manifestSchema, sourceSchema } from '@lairsmith/packs';
import { builtInPlugins, kinds } from '@lairsmith/sim';
import { expect, test } from 'vitest';
import { referencePage } from './reference.ts';

const json = (value: unknown) => `${JSON.stringify(value, null, 1)}\n`;

test.each<[string, () => string]>([
  ['schemas/pack.json', () => json(manifestSchema)],
  ...kinds.map((kind): [string, () => string] => [
    `schemas/${kind.name}.json`,
    () => json(sourceSchema(kind, { plugins: builtInPlugins })),
  ]),
  ['schemas/plugin.d.ts', () => scriptTypesOf(lair)],
  ['docs/reference.md', referencePage],
])('%s is current, or else run "npm run generate"', async (file, make) => {
  await expect(make()).toMatchFileSnapshot(`../../${file}`);
});
