import { stringAt, type Content } from '@lairsmith/packs';
import { expect, test } from 'vitest';
import { writtenSchema } from './schema.ts';
import { suggest } from './suggestions.ts';
import { OpenPack } from './testing/open.ts';

const pack = new OpenPack({
  'variables.json': '{ "souls": {} }',
  'statuses.json': '{ "rust": { "tags": ["toxin"] } }',
  'monsters.json': `{ "imp": { "name": "Imp", "hp": 1, "stats": { "malice": 2 },
    "abilities": [{ "on": "hit", "effects": { "use": "SIGNAL", "signal": "alarm" } }] } }`,
});
const { library } = pack;
const content = pack.load().content as Content;

/** What the string at the `|` of an entry becomes with each suggestion. */
function completions(entry: string): string[] {
  const [text, offset] = [entry.replace('|', ''), entry.indexOf('|')];
  const { start, end, path, root } = stringAt(text, offset)!;
  const typed = text.slice(start, end);
  const schema = writtenSchema(library.kind('monsters'), root, path, library.plugins);
  const definition = pack.get('monsters', 'mod:imp').value;
  const found = suggest(typed, offset - start, { schema, definition, library, content });
  return found?.isDue
    ? found.items.map((one) => typed.slice(0, found.from) + one.text + typed.slice(found.to))
    : [];
}

test.each([
  ['{ "attack": "2 * mal|" }', ['2 * malice', '2 * target.malice']],
  ['{ "attack": "target.sta|" }', ["target.stacks('"]],
  ['{ "hp": "target.|" }', []],
  ['{ "hp": "3d|" }', []],
  ['{ "hp": "depth|" }', []],
  [`{ "hp": "var('sou|" }`, ["var('souls')"]],
  [`{ "hp": "var('sou|ls') + 1" }`, ["var('souls') + 1"]],
  [`{ "speed": { "$mul": "stacks('rus|')" } }`, ["stacks('rust')"]],
  [`{ "speed": { "$mul": "stacks('#tox|')" } }`, ["stacks('#toxin')"]],
  [`{ "abilities": { "$append": [{ "when": "side('w|" }] } }`, ["side('wild')"]],
  [`{ "abilities": [{ "effects": { "use": "DAMAGE", "amount": "count('thi|`, ["count('base:thief')"]],
  [
    `{ "abilities": { "$edit": { "bite": { "effects": { "$edit": { "DAMAGE": { "amount": "event.am|" } } } } } } }`,
    ['event.amount'],
  ],
  ['{ "abilities": [{ "signal": "a|" }] }', ['alarm']],
  ['{ "name": "mal|" }', []],
])('%s is completed to %j', (entry, expected) => {
  expect(completions(entry)).toEqual(expected);
});
