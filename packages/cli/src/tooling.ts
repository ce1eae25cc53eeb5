import path from 'node:path';
import { scriptTypesOf, type Game } from '@lairsmith/core';
import { manifestSchema, sourceSchema } from '@lairsmith/packs';

/** A value as a JSON file. */
export const jsonFile = (value: unknown, indent = 2): string => `${JSON.stringify(value, null, indent)}\n`;

/** Where a folder keeps its copy of the schemas and the scripts' types. */
export const TOOLING = '.lairsmith';

/** A game's JSON Schemas and the types of its scripts, by file name. */
export const schemaFiles = (game: Game): [string, string][] => [
  ['pack.json', jsonFile(manifestSchema, 1)],
  ...game.kinds.map((kind): [string, string] => [`${kind.name}.json`, jsonFile(sourceSchema(kind, game), 1)]),
  ['plugin.d.ts', scriptTypesOf(game)],
];

/**
 * The pattern of the files under a pack's folder for a kind. VS Code matches a pattern anywhere in a file's whole
 * path, so where the pack or a folder above it has the kind's name, the pattern spells out the way from there.
 */
function filesUnder(kind: string, folder: string): string {
  const steps = folder.split(path.sep);
  const way = steps.includes(kind) ? steps.slice(steps.indexOf(kind)) : [];
  return ['', ...way.map((step) => step.replaceAll(/[*?[\]{}]/g, '?')), kind, '**/*.json'].join('/');
}

/** The settings by which VS Code finds those, for a folder that is a pack or holds some. */
export const editorSettings = ({ kinds }: Game, folder: string): [string, string] => [
  '.vscode/settings.json',
  jsonFile({
    'files.associations': { '*.json': 'jsonc' },
    'json.schemas': [
      { fileMatch: ['/pack.json', `!**/${TOOLING}/*`], url: `./${TOOLING}/pack.json` },
      ...kinds.map(({ name: kind }) => ({
        fileMatch: [`/${kind}.json`, filesUnder(kind, folder), `!**/${TOOLING}/*`],
        url: `./${TOOLING}/${kind}.json`,
      })),
    ],
  }),
];

/** The `tsconfig.json` by which a pack's scripts get their types. */
export const scriptSettings: [string, string] = [
  'tsconfig.json',
  jsonFile({
    compilerOptions: {
      strict: true,
      noEmit: true,
      allowImportingTsExtensions: true,
      module: 'preserve',
      lib: ['es2023'],
      types: [],
      paths: { 'lairsmith/plugin': [`./${TOOLING}/plugin.d.ts`] },
    },
    include: ['scripts', `${TOOLING}/plugin.d.ts`],
  }),
];
