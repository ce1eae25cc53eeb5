// What is in hand outlasts a reload of its tab.
import { asFields, asString } from '../definitions/plain.ts';
import type { ToolState } from './tool.ts';
import { TOOLS } from './tools/index.ts';

const keyOf = (kind: string) => `lairsmith-editor-1-tools-${kind}`;

/** Notes the tools with which a layout is being worked on. */
export function keepTools(kind: string, id: string, { tool, isDecorating, layer, brush }: ToolState): void {
  try {
    sessionStorage.setItem(keyOf(kind), JSON.stringify({ id, tool, isDecorating, layer, brush }));
  } catch {
    // They are not worth an error where storage is full or forbidden.
  }
}

/** The tools that were noted for a layout, if it was the last one open. */
export function keptTools(kind: string, id: string): Partial<ToolState> {
  try {
    const kept = asFields(JSON.parse(sessionStorage.getItem(keyOf(kind)) ?? '{}'));
    if (kept.id !== id) return {};
    const sprite = asString(asFields(kept.brush).sprite);
    return {
      // What was copied is gone, so there is nothing to paste.
      tool: TOOLS.find((one) => one.id === kept.tool && one.id !== 'stamp')?.id ?? 'select',
      isDecorating: kept.isDecorating === true,
      layer: asString(kept.layer),
      brush: sprite === undefined ? undefined : { ...asFields(kept.brush), sprite },
    };
  } catch {
    return {};
  }
}
