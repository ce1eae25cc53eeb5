import type { Tool } from '../bench.ts';
import { place, select, stamp } from './arranging.ts';
import { brush, erase, fill, line, pick, rectangle } from './painting.ts';

/** The tools of the layout view. Each gets its button, its keys and its command from being listed here. */
export const TOOLS: readonly Tool[] = [select, brush, line, rectangle, fill, erase, pick, place, stamp];

/** A tool by its id. */
export const toolNamed = (id: string): Tool => TOOLS.find((tool) => tool.id === id) ?? brush;
