import type { Tool, ToolContext } from '../tool.ts';
import { place, select, stamp, thingInHand } from './arranging.ts';
import { DECORATING } from './decorating.ts';
import { brush, erase, fill, line, pick, rectangle } from './painting.ts';

/** The tools of the layout view. Each gets its button, its keys and its command from being listed here. */
export const TOOLS: readonly Tool[] = [select, brush, line, rectangle, fill, erase, pick, place, stamp];

/** The tool in hand, or the one of an id, as it works on tiles or on decoration. */
export const toolOf = ({ state }: ToolContext, id = state.tool): Tool =>
  (state.isDecorating ? DECORATING : TOOLS).find((tool) => tool.id === id) ?? brush;

const PLACING_HINTS: Record<string, string> = {
  area: 'Drag to draw. Then drag it to move, or its edge to resize.',
  path: 'Click to add a point to the path, or drag what is there.',
};

/** How to use the tool in hand. */
export const hintFor = (editing: ToolContext): string =>
  (toolOf(editing) === place && PLACING_HINTS[thingInHand(editing)?.role.sort ?? '']) || toolOf(editing).hint;
