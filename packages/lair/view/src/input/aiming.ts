import {
  ABILITY,
  actionsOf,
  previewAction,
  refusalAt,
  trapNumbers,
  unitDefinition,
  unitStatus,
  type ActionOffer,
  type Point,
  type Refusal,
} from '@lair/sim';
import type { Run } from '../run.ts';
import type { Cursor } from '../scene/cursor.ts';

/** What the next click on the floor does, in place of walking there. */
export type Tool =
  | { type: 'hire'; monster: string }
  | { type: 'build'; trap: string }
  | { type: 'place'; id: number }
  | { type: 'inspect' }
  | { type: 'ability' }
  | { type: 'act'; action: string; of?: number; item?: string };

/** A cursor, with the reason if it is not allowed. */
export interface Aiming extends Cursor {
  refusal?: Refusal;
}

/** The action that a tool would use, while the player has it. */
export function offerOf({ world, rules }: Run, tool: Tool | undefined): ActionOffer | undefined {
  if (tool?.type !== 'ability' && tool?.type !== 'act') return undefined;
  const { action, of } = tool.type === 'act' ? tool : { action: ABILITY, of: undefined };
  return actionsOf(world, rules, of).find(({ id }) => id === action);
}

/** The point that a tool's command carries: a whole pixel, or for what stands on a tile, the tile's middle. */
export function snap(run: Run, tool: Tool, { x, y }: Point): Point {
  const offer = offerOf(run, tool);
  if (offer && offer.action.aim !== 'tile') return { x: Math.round(x), y: Math.round(y) };
  const { tileSize } = run.stage.terrain;
  return { x: (Math.floor(x / tileSize) + 0.5) * tileSize, y: (Math.floor(y / tileSize) + 0.5) * tileSize };
}

function preview({ world, rules }: Run, { id, of }: ActionOffer, at: Point): Point | Refusal {
  try {
    const result = previewAction(world, rules, { action: id, of, ...at });
    return typeof result === 'string' ? result : result.at;
  } catch {
    // An effect that fails here fails again when it is used, and the run then says where.
    return at;
  }
}

function actionCursor(run: Run, offer: ActionOffer, at: Point): Aiming {
  const { action, from } = offer;
  const result = preview(run, offer, at);
  return {
    ...(typeof result === 'string'
      ? { ...at, allowed: false, refusal: result }
      : { x: result.x, y: result.y, allowed: true }),
    radius: Math.max(0, ...action.effects.map(({ radius }) => Number(radius) || 0)),
    look: action.aim === 'tile' && action.sprite ? { sprite: action.sprite } : undefined,
    range: action.range === undefined ? undefined : { x: from.x, y: from.y, radius: action.range },
  };
}

/** What a tool would do at a point. */
export function cursorAt(run: Run, tool: Tool, aim: Point): Aiming | undefined {
  const { world, rules, content } = run.stage;
  if (tool.type === 'inspect') return { x: aim.x, y: aim.y, allowed: true };
  const at = snap(run, tool, aim);
  if (tool.type === 'ability' || tool.type === 'act') {
    const offer = offerOf(run, tool);
    return offer && actionCursor(run, offer, at);
  }
  const moving = tool.type === 'place' ? tool.id : undefined;
  const refusal = refusalAt(world, rules, tool.type === 'build' ? 'traps' : 'monsters', at, moving);
  const place = { ...at, allowed: !refusal, refusal };
  if (tool.type === 'build') {
    const look = content.traps[tool.trap];
    return { ...place, look, radius: look && trapNumbers(world, rules, tool.trap).radius };
  }
  if (tool.type === 'hire') {
    const look = content.monsters[tool.monster];
    const hired = { kind: 'monsters', definition: tool.monster, side: 'keeper' } as const;
    return { ...place, look, radius: look && unitStatus(world, rules, hired).range };
  }
  const unit = world.units.find(({ id }) => id === moving);
  return unit ? { ...place, look: unitDefinition(world, rules, unit), radius: unit.range } : place;
}
