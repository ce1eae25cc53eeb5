// Which ground is bad to walk on, read from definitions. Bots and the player's long walks go round it.
import type { EffectUse } from '../effects/fields.ts';
import type { Trigger } from '../effects/trigger-fields.ts';
import { distance } from '../geometry.ts';
import { held, lookUp, type Sim } from '../sim.ts';
import { centerOf, tileAt, tilesIn } from '../terrain/terrain.ts';
import { trapNumber } from '../units/stats.ts';

const effectsOn = (triggers: readonly Trigger[], ...events: Trigger['on'][]) =>
  triggers.flatMap(({ on, effects }) => (events.includes(on) ? effects : []));

/** Whether some effects hurt or bind the unit that sets them off, at once or by a status. */
function harms(sim: Sim, effects: readonly EffectUse[]): boolean {
  return effects.some((effect) => {
    if (effect.use !== 'STATUS') return effect.use === 'DAMAGE' || effect.use === 'SLOW';
    const { disables = [], triggers = [] } =
      lookUp(sim, 'statuses', (effect as { status?: string }).status ?? '') ?? {};
    return disables.length > 0 || effectsOn(triggers, 'timer').some(({ use }) => use === 'DAMAGE');
  });
}

/** The squares on which a tile or a trap would harm the Keeper. */
export function hazardousSquares(sim: Sim): Set<number> {
  const { world, terrain, rules } = sim;
  const squares = new Set<number>();
  for (const [id, { triggers }] of Object.entries(rules.content.tiles))
    if (harms(sim, effectsOn(triggers, 'enter', 'timer')))
      for (const [square, tile] of terrain.tiles.entries()) if (tile === id) squares.add(square);
  for (const trap of world.traps) {
    const { affects, effects, triggers } = held(sim, 'traps', trap.definition);
    const isSpared = affects === (trap.side === 'keeper' ? 'enemies' : 'allies');
    if (isSpared || !harms(sim, [...effects, ...effectsOn(triggers, 'timer')])) continue;
    const radius = trapNumber(sim, trap, 'radius');
    const box = { x: trap.x - radius, y: trap.y - radius, width: 2 * radius, height: 2 * radius };
    squares.add(tileAt(terrain, trap.x, trap.y));
    for (const square of tilesIn(terrain, box))
      if (distance(centerOf(terrain, square), trap) <= radius) squares.add(square);
  }
  return squares;
}
