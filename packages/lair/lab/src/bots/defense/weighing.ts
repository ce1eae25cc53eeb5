// What each thing on sale is worth against the coming waves, and where it would go.
import {
  centerOf,
  refusalAt,
  stageOf,
  tileAt,
  type Command,
  type Offer,
  type Point,
  type Terrain,
} from '@lair/sim';
import type { WeighedUse } from '../acting.ts';
import { best, type Situation } from '../style.ts';
import { mightOf } from '../worth.ts';
import { forecast, type Forecast } from './forecast.ts';
import { plannedSites } from './huddling.ts';
import { plannedGround, rememberedByName } from './remembering.ts';
import { siteNear, sitesOf } from './sites.ts';
import { standOf } from './stand.ts';

/** A point of worth takes about so much of the foes' health, for each level of depth and one. */
const HEALTH_PER_WORTH = 0.7;
/** A monster of this might is worth as much. One of twice the might both lasts and hits more, so is worth four times. */
const PAR = 35;

/** A trap is weighed on only so many free squares: those that were best when it was first weighed. */
const SHORTLIST = 16;

const shortlists = rememberedByName<Terrain, number[]>();

/** Something that the bot could buy. */
export interface Purchase {
  /** Less some of what comes back when the room ends. */
  cost: number;
  worth: number;
  /** Nothing, if it is too dear yet or finds no place. */
  command(): Command | undefined;
}

/** The share of a blow of an element that the coming foes would take, by their health. */
function shareOf({ columns }: Forecast, element: string | undefined): number {
  let [health, needed] = [0, 0];
  for (const { foe, count } of columns) {
    health += count * foe.unit.maxHp;
    needed += (count * foe.unit.maxHp) / Math.max(0.2, foe.takes(1, element));
  }
  return needed > 0 ? health / needed : 1;
}

/** Weighs the shop's monsters and traps, and the wares and upgrades. */
export function weigh(situation: Situation, offers: Offer[], uses: WeighedUse[]): Purchase[] {
  const { world, rules } = situation;
  const { terrain, campaign } = stageOf(world, rules);
  const squareOf = ({ x, y }: Point) => tileAt(terrain, x, y);
  const planned = plannedSites(situation);
  const taken = new Set([...planned.values()].map(squareOf));
  const asPlanned = <Thing extends Point>(thing: Thing) => ({ ...thing, ...planned.get(squareOf(thing)) });
  const defense = forecast(situation, world.traps.filter(({ side }) => side === 'keeper').map(asPlanned));
  const scale = HEALTH_PER_WORTH * (1 + world.run.depth);
  const free = new Set(
    sitesOf(situation).filter(
      (square) =>
        !taken.has(square) &&
        (planned.has(square) || !refusalAt(world, rules, 'traps', centerOf(terrain, square))),
    ),
  );

  function hire({ id, cost, refusal }: Offer): Purchase {
    const monster = rules.content.monsters[id]!;
    const command = (): Command | undefined => {
      const at = siteNear(situation, 'monsters', standOf(situation).posts);
      return refusal ? undefined : at && { type: 'hire', monster: id, ...at };
    };
    return {
      cost,
      worth: (mightOf(situation, monster) ** 2 / PAR) * shareOf(defense, monster.element),
      command,
    };
  }

  function build({ id, cost, refusal }: Offer): Purchase[] {
    const gain = defense.gainOf(id);
    const shortlist = shortlists(plannedGround(situation), id, () =>
      sitesOf(situation)
        .map((square) => ({ square, gain: gain(square) }))
        .sort((a, b) => b.gain - a.gain)
        .map(({ square }) => square),
    );
    const square = best(shortlist.filter((each) => free.has(each)).slice(0, SHORTLIST), gain);
    if (square === undefined) return [];
    // What harms no foe, such as a shrine, is put by the defenders, and is worth a little.
    const harms = gain(square) > 0;
    const command = (): Command | undefined => {
      const at = harms ? centerOf(terrain, square) : siteNear(situation, 'traps', standOf(situation).posts);
      return refusal ? undefined : at && { type: 'build', trap: id, ...at };
    };
    const net = rules.content.traps[id]!.oneTime ? cost : cost * (1 - campaign.shop.refund / 2);
    const count = world.traps.filter(({ definition }) => definition === id).length;
    return [{ cost: net, worth: harms ? gain(square) / scale : cost / 5 / (1 + 2 * count), command }];
  }

  function invest({ command, cost, worth, changes, at }: WeighedUse): Purchase[] {
    if (command.x !== undefined && taken.has(squareOf(at))) return [];
    const trap = world.traps.find(({ id }) => id === command.of);
    const into = changes.find((change) => change.do === 'transform-trap')?.definition;
    if (!trap || !into || !rules.content.traps[into]) return [{ cost, worth, command: () => command }];
    const [before, after] = [trap.definition, into].map((id) =>
      defense.gainOf(id)(squareOf(asPlanned(trap))),
    );
    return [{ cost, worth: (after! - before!) / scale, command: () => command }];
  }

  return [
    ...offers.flatMap((offer) => (offer.kind === 'monsters' ? hire(offer) : build(offer))),
    ...uses.flatMap(invest),
  ];
}
