import {
  BREAKABLE,
  centerOf,
  distance,
  findDefinition,
  IN_SIGHT,
  trapStatus,
  type Gold,
  type Point,
  type Terrain,
} from '@lair/sim';
import { drawGlow, drawThing, type Appearance } from './appearance.ts';
import { COLORS, onScreen, sightAt, type Frame } from './frame.ts';
import type { Poses } from './poses.ts';

const COIN_SIZE = 9;
/** The crystal looks cracked below this share of its health. */
const CRACKED = 0.5;

const lamps = new WeakMap<Terrain, { content: object; tiles: number[] }>();

/** Draws the light of each tile whose sprite casts one. */
export function drawTileGlows(frame: Frame): void {
  const { terrain, content } = frame;
  const lookOf = (tile: number) => content.tiles[terrain.tiles[tile] ?? ''] ?? {};
  const glows = ({ sprite = '' }: Appearance) => content.sprites[sprite]?.glow !== undefined;
  if (lamps.get(terrain)?.content !== content)
    lamps.set(terrain, { content, tiles: [...terrain.tiles.keys()].filter((tile) => glows(lookOf(tile))) });
  for (const tile of lamps.get(terrain)?.tiles ?? []) {
    const at = centerOf(terrain, tile);
    if (onScreen(frame, at, 2 * terrain.tileSize) && sightAt(frame, at) === IN_SIGHT)
      drawGlow(frame, lookOf(tile), at, terrain.tileSize * 3);
  }
}

/** Draws the entrances and, by day, the way that heroes will take from each. */
export function drawEntrances(frame: Frame, routes: readonly (readonly Point[])[]): void {
  const { brush, layout, campaign, terrain } = frame;
  const chevron = brush.stamps.shape('chevron', COLORS.danger);
  for (const route of routes)
    for (const [step, point] of route.entries()) {
      const next = route[step + 1];
      if (!next || step === 0 || !onScreen(frame, point)) continue;
      const pulse = frame.calm ? 0.5 : Math.max(0, Math.sin(step * 0.7 - frame.now * 4));
      brush.turned(chevron, point, 8, 8, Math.atan2(next.y - point.y, next.x - point.x), 0.45 + 0.45 * pulse);
    }
  const look = { sprite: campaign.looks.sprites.entrance, glyph: '∩', color: COLORS.danger };
  for (const entrance of layout.entrances) {
    drawGlow(frame, look, entrance, terrain.tileSize * 3.5);
    drawThing(frame, look, entrance, terrain.tileSize * 1.1);
  }
}

/** Draws the traps, their reach by day, and the health of tiles that are being broken. */
export function drawTraps(frame: Frame, selected: number | undefined): void {
  const { world, content, terrain, brush } = frame;
  for (const [key, dealt] of Object.entries(world.room.tileDamage)) {
    const hp = content.tiles[terrain.tiles[Number(key)] ?? '']?.hp;
    if (hp === undefined || terrain.flags[Number(key)] !== BREAKABLE) continue;
    const { x, y } = centerOf(terrain, Number(key));
    brush.bar(COLORS.gold, x, y - terrain.tileSize / 2, terrain.tileSize * 0.7, 1.8, 1 - dealt / hp);
  }
  for (const trap of world.traps) {
    const definition = findDefinition(world, frame.rules, 'traps', trap.definition);
    const { radius } = trapStatus(world, frame.rules, trap);
    if (!onScreen(frame, trap, radius + terrain.tileSize)) continue;
    if (radius > terrain.tileSize && (world.phase === 'day' || trap.id === selected))
      brush.shape('area', definition?.color ?? COLORS.stone, trap, 2 * radius, 0.3);
    if (trap.id === selected) brush.shape('ring', COLORS.white, trap, terrain.tileSize * 1.4);
    drawGlow(frame, definition ?? {}, trap, terrain.tileSize * 3);
    drawThing(frame, definition ?? {}, trap, terrain.tileSize);
  }
}

function lookOfGold({ campaign }: Frame, { shape, amount }: Gold): Appearance {
  const { sprites, goldGlyph: glyph, goldColor: color, mediumPile, largePile } = campaign.looks;
  const pile =
    amount >= largePile ? sprites.pileLarge : amount >= mediumPile ? sprites.pileMedium : sprites.pileSmall;
  return { sprite: shape === 'coin' ? sprites.coin : pile, glyph, color };
}

/** Draws gold that is in sight or remembered. It pulses at rest, and shrinks as it nears the Keeper. */
export function drawGold(frame: Frame, poses: Poses): void {
  const { world, now, calm } = frame;
  const { pulseMinAlpha, radius } = frame.gold.pickup;
  for (const gold of world.gold) {
    if (!onScreen(frame, gold) || !(gold.seen || sightAt(frame, gold) === IN_SIGHT)) continue;
    const at = poses.positionOf(gold, frame.blend);
    const look = lookOfGold(frame, gold);
    const size = gold.shape === 'coin' ? COIN_SIZE : frame.terrain.tileSize * 0.9;
    const pulses = gold.state === 'IDLE' && !calm && frame.skin === 'sprites';
    const opacity = pulses ? 1 - ((1 - pulseMinAlpha) * (1 + Math.sin(now * 4 + gold.id))) / 2 : 1;
    const scale =
      gold.state === 'COLLECTING' ? Math.min(1, 0.35 + distance(at, world.units[0]) / (radius || 1)) : 1;
    const spin =
      gold.shape === 'coin' && gold.state === 'SPAWNING' && !calm ? Math.cos(now * 22 + gold.id) : 1;
    drawGlow(frame, look, at, size * 2.2, 0.25);
    drawThing(frame, look, at, size, { opacity, stretchX: scale * spin, stretchY: scale });
  }
}

/** Draws the items. */
export function drawItems(frame: Frame): void {
  for (const item of frame.world.items) {
    if (!onScreen(frame, item)) continue;
    const look = findDefinition(frame.world, frame.rules, 'items', item.definition) ?? {};
    drawGlow(frame, look, item, frame.terrain.tileSize * 2);
    drawThing(frame, look, item, frame.terrain.tileSize * 0.8);
  }
}

/** Draws each crystal: a glowing diamond that floats, cracks and at last lies in shards. */
export function drawCrystals(frame: Frame, hurtAt: number): void {
  const { campaign, layout, brush, now, calm } = frame;
  if (!campaign.crystal) return;
  const share = frame.world.run.crystalHp / campaign.crystal.hp;
  const look = {
    sprite: campaign.looks.sprites.crystal,
    glyph: '◆',
    color: share > 0 ? COLORS.crystal : COLORS.stone,
  };
  const state = share <= 0 ? 'broken' : share < CRACKED ? 'cracked' : 'idle';
  for (const { x, y } of layout.crystalPositions) {
    const floats = share > 0 && frame.skin === 'sprites';
    const lift = floats ? 6 + (calm ? 0 : 1.5 * Math.sin(now * 2)) : 0;
    if (floats) {
      drawGlow(frame, look, { x, y }, 150, 0.22 + 0.25 * share);
      brush.shape('ring', COLORS.crystal, { x, y: y + 9 }, 30, 0.6, 13);
    }
    drawThing(frame, look, { x, y: y - lift }, 36, { state, flash: !calm && now - hurtAt < 0.08 });
  }
}

/** Draws the bar above each standing crystal, over the crowd that may be hacking at it. */
export function drawCrystalBars({ campaign, layout, brush, world }: Frame): void {
  if (!campaign.crystal || world.run.crystalHp <= 0) return;
  for (const { x, y } of layout.crystalPositions)
    brush.bar(COLORS.crystal, x, y - 30, 32, 3, world.run.crystalHp / campaign.crystal.hp);
}
