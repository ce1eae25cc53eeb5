import type { JsonEdit } from '@lairsmith/packs';
import { expect, test } from 'vitest';
import { patchedDefinition, setPatch } from './patched.ts';
import { rewrite } from './rewrite.ts';
import { OpenPack } from './testing/open.ts';

const layouts = (patch: object) =>
  JSON.stringify({
    den: {
      extends: 'base:empty',
      placements: [{ id: 'boss', monster: 'base:dragon', x: 99, y: 99, with: patch }],
    },
  });

function unitIn(pack: OpenPack, layout: string) {
  const { library } = pack;
  const place = {
    path: ['placements', 0, 'with'],
    holder: library.kind('layouts').schema.properties!.placements!.items!,
  };
  const shown = patchedDefinition(pack.get('layouts', layout), place, library)!;
  const edit = (change: JsonEdit) =>
    pack.edit('layouts', layout, setPatch(place, rewrite(shown, [change], library).written));
  return { shown, edit };
}

test('a placed unit inherits its definition, and only what differs is written', () => {
  const pack = new OpenPack({ 'layouts.json': layouts({ speed: { $mul: 2 } }) });
  const dragon = pack.get('monsters', 'base:dragon').value;
  const written = () => JSON.parse(pack.text('layouts.json')!).den.placements[0].with;
  const set = (key: string, value: unknown) =>
    unitIn(pack, 'mod:den').edit({ op: 'set', path: [key], value });
  expect(unitIn(pack, 'mod:den').shown.value).toEqual({ ...dragon, speed: 2 * Number(dragon.speed) });
  set('hp', 999);
  expect(written()).toEqual({ speed: { $mul: 2 }, hp: 999 });
  set('hp', dragon.hp);
  set('speed', dragon.speed);
  expect(written()).toBeUndefined();
});

test("a unit in another pack's layout gains and loses values of its own", () => {
  const pack = new OpenPack({}, { 'layouts.json': layouts({ hp: 7, size: 9 }) }, { base: '*' });
  const set = (key: string, value: unknown) =>
    unitIn(pack, 'other:den').edit({ op: 'set', path: [key], value });
  const loaded = () => pack.load().content.layouts['other:den']?.placements[0]?.with;
  set('speed', 1);
  expect(loaded()).toEqual({ hp: 7, size: 9, speed: 1 });
  set('hp', pack.get('monsters', 'base:dragon').value.hp);
  expect([loaded(), pack.load().diagnostics]).toEqual([{ size: 9, speed: 1 }, []]);
});
