import { distance, IN_SIGHT, type Gold } from '@lair/sim';
import { drawGlow, drawThing, type Appearance } from './appearance.ts';
import { onScreen, sightAt, type Frame } from './frame.ts';
import type { Poses } from './poses.ts';

const COIN_SIZE = 9;
/** Coins that rest in one square of this many pixels are drawn as one heap. */
const HEAP_SQUARE = 50;

/** Gold that is drawn as one thing, where its first piece is. */
interface Heap {
  first: Gold;
  amount: number;
  pieces: number;
}

function heapsOf(frame: Frame): Iterable<Heap> {
  const heaps = new Map<number | Gold, Heap>();
  for (const gold of frame.world.gold) {
    if (!onScreen(frame, gold) || !(gold.seen || sightAt(frame, gold) === IN_SIGHT)) continue;
    // Where gold is picked up tile by tile, each tile must show its own.
    const side = frame.gold.pickup.mode === 'walk-over' ? frame.terrain.tileSize : HEAP_SQUARE;
    const rests = gold.shape === 'coin' && gold.state === 'IDLE';
    const key = rests ? Math.floor(gold.y / side) * 2 ** 16 + Math.floor(gold.x / side) : gold;
    const heap = heaps.get(key);
    if (heap) [heap.amount, heap.pieces] = [heap.amount + gold.amount, heap.pieces + 1];
    else heaps.set(key, { first: gold, amount: gold.amount, pieces: 1 });
  }
  return heaps.values();
}

function lookOf({ campaign }: Frame, amount: number, isCoin: boolean): Appearance {
  const { sprites, goldGlyph: glyph, goldColor: color, mediumPile, largePile } = campaign.looks;
  const pile =
    amount >= largePile ? sprites.pileLarge : amount >= mediumPile ? sprites.pileMedium : sprites.pileSmall;
  return { sprite: isCoin ? sprites.coin : pile, glyph, color };
}

/** Draws gold that is in sight or remembered. It pulses at rest, and shrinks as it nears the Keeper. */
export function drawGold(frame: Frame, poses: Poses): void {
  const { world, now, calm } = frame;
  const { pulseMinAlpha, radius } = frame.gold.pickup;
  for (const { first: gold, amount, pieces } of heapsOf(frame)) {
    const at = poses.positionOf(gold, frame.blend);
    const isCoin = gold.shape === 'coin' && pieces === 1;
    const look = lookOf(frame, amount, isCoin);
    const size = isCoin ? COIN_SIZE : frame.terrain.tileSize * (pieces > 1 ? 0.75 : 0.9);
    const pulses = gold.state === 'IDLE' && !calm && frame.skin === 'sprites';
    const opacity = pulses ? 1 - ((1 - pulseMinAlpha) * (1 + Math.sin(now * 4 + gold.id))) / 2 : 1;
    const scale =
      gold.state === 'COLLECTING' ? Math.min(1, 0.35 + distance(at, world.units[0]) / (radius || 1)) : 1;
    const spin = isCoin && gold.state === 'SPAWNING' && !calm ? Math.cos(now * 22 + gold.id) : 1;
    drawGlow(frame, look, at, size * 2.2, 0.25);
    drawThing(frame, look, at, size, { opacity, stretchX: scale * spin, stretchY: scale });
  }
}
