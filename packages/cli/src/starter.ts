import path from 'node:path';
import { FORMAT } from '@lairsmith/packs';
import { kinds } from '@lairsmith/sim';

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

const HEROES = `{
  // A bare id defines something new. This one starts as a copy of the squire, and its tag puts it in the waves.
  "duelist": {
    "extends": "base:squire",
    "name": "Duelist",
    "description": "Quick on its feet, and quicker with a blade.",
    "tags": ["raider"],
    "hp": 30,
    "speed": { "$mul": 1.5 },
    "attackInterval": 0.6
  },

  // A full id patches another pack's definition.
  "base:thief": {
    "goldReward": { "$add": 5 }
  }
}
`;

const TESTS = `{
  // "lairsmith test" plays this with no screen.
  "duelist-reaches-the-keeper": {
    "campaign": "base:siege",
    "layout": "base:empty",
    "ticks": 180,
    "keeper": { "x": 175, "y": 260, "hp": 100, "attack": 0 },
    "placements": [{ "id": "duelist", "hero": "duelist", "x": 175, "y": 200 }],
    "expect": { "duelist.alive": true, "duelist.y": { "min": 225 } }
  }
}
`;

/** Where a pack keeps its copy of the schemas and the scripts' types. */
export const TOOLING = '.lairsmith';

/**
 * The pattern of the files under a pack's folder for a kind. VS Code matches a pattern anywhere in a file's whole
 * path, so where the pack or a folder above it has the kind's name, the pattern spells out the way from there.
 */
function filesUnder(kind: string, folder: string): string {
  const steps = folder.split(path.sep);
  const way = steps.includes(kind) ? steps.slice(steps.indexOf(kind)) : [];
  return ['', ...way.map((step) => step.replaceAll(/[*?[\]{}]/g, '?')), kind, '**/*.json'].join('/');
}

/** The files of a new pack in a folder, by path, without the schemas. */
export const starterFiles = (id: string, folder: string): Record<string, string> => ({
  'pack.json': json({
    format: FORMAT,
    id,
    version: '0.1.0',
    name: path.basename(folder),
    description: 'A new hero joins the siege.',
    requires: { base: '^1.0.0' },
  }),
  'heroes.json': HEROES,
  'tests.json': TESTS,
  'tsconfig.json': json({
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
  '.vscode/settings.json': json({
    'files.associations': { '*.json': 'jsonc' },
    'json.schemas': [
      { fileMatch: ['/pack.json'], url: `./${TOOLING}/pack.json` },
      ...kinds.map(({ name: kind }) => ({
        fileMatch: [`/${kind}.json`, filesUnder(kind, folder), `!**/${TOOLING}/*`],
        url: `./${TOOLING}/${kind}.json`,
      })),
    ],
  }),
});
