import type { Tool, ToolContext } from '../tool.ts';
import { place, select, stamp, thingInHand } from './arranging.ts';
import { brush, erase, fill, line, pick, rectangle } from './painting.ts';

/** The tools of the layout view. Each gets its button, its keys and its command from being listed here. */
export const TOOLS: readonly Tool[] = [select, brush, line, rectangle, fill, erase, pick, place, stamp];

/** A tool by its id. */
export const toolNamed = (id: string): Tool => TOOLS.find((tool) => tool.id === id) ?? brush;

const PLACING_HINTS: Record<string, string> = {
  area: 'Drag to draw. Then drag it to move, or its edge to resize.',
  path: 'Click to add a point to the path, or drag what is there.',
};

/** How to use the tool in hand. */
export const hintFor = (editing: ToolContext): string =>
  (editing.state.tool === place.id && PLACING_HINTS[thingInHand(editing)?.role.sort ?? '']) ||
  toolNamed(editing.state.tool).hint;
