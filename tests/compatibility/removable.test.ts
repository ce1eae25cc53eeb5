// A pack may remove a definition that nothing names. So what no definition of format 1's games named, none may.
import { expect, test } from 'vitest';
import { loadMod } from '../../packages/lair/sim/src/testing/content.ts';

const UNNAMED = {
  heroes: 'base:archer base:priest base:berserker base:mage',
  monsters:
    'base:bat base:slime base:skeleton base:spider base:shaman base:golem base:rat delve:ant delve:bat delve:cultist delve:dragon delve:eye delve:fungus delve:goblin delve:imp delve:jelly delve:kobold delve:leprechaun delve:mimic delve:necromancer delve:orc delve:phantom delve:quillback delve:rat delve:spider delve:troll delve:umbra delve:vampire delve:wraith delve:xenolith delve:yeti',
  traps: 'base:gust base:brazier base:shrine base:void-rune',
  items: 'base:potion base:elixir delve:healing delve:might delve:stoneskin delve:haste',
  layouts: 'base:arena base:bottleneck base:corridor base:flanking base:split',
  waves: 'base:first-blood base:war-party base:rabble base:iron-column base:last-crusade',
  rewards:
    'base:whetstones base:iron-hides base:eagle-eyes base:feral-blood base:brood base:clockwork base:inferno base:quickening base:stout-heart base:lodestone base:tribute base:resonance',
};

test.each(Object.entries(UNNAMED))('a pack can still remove any of the %s that it could', (kind, ids) => {
  const refused = ids.split(' ').filter((id) => {
    const { diagnostics } = loadMod({ [`${kind}.json`]: { [id]: null } });
    return diagnostics.some(({ severity }) => severity === 'error');
  });
  expect(refused).toEqual([]);
});

test('a pack can still cut Siege down to one room', () => {
  const rooms = [{ layouts: ['base:empty'], waves: ['base:first-blood'] }];
  expect(loadMod({ 'campaigns.json': { 'base:siege': { rooms } } }).diagnostics).toEqual([]);
});
