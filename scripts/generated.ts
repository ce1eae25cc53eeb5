import { schemaFiles } from '@lairsmith/cli';
import { lair } from '@lair/host';
import { englishFile } from './english.ts';
import { referencePage } from './reference.ts';

/** The files that are made from the declarations and kept in the repository, by path. */
export const generated: [string, string][] = [
  ...schemaFiles(lair).map(([file, text]): [string, string] => [`schemas/${file}`, text]),
  ['docs/reference.md', referencePage()],
  ['packages/lair/sim/src/looks/english.json', englishFile()],
];
