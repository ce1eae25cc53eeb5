import type { EditorOverlay, LoadedGame } from '@lairsmith/core';
import { valueAt } from '../definitions/plain.ts';
import { SCENE_COLORS, type Scene } from '../layouts/scene.ts';
import { faultGuard } from './faults.ts';

/** In CSS pixels. */
const [LINE, FONT] = [2, 12];

/** A game's overlay as a layer of the canvas. Whatever it does to the context is undone. */
export function layerOf(overlay: EditorOverlay<LoadedGame, string>): (scene: Scene) => void {
  const guarded = faultGuard(`The overlay of the ${overlay.kind}`);
  return ({ context, viewport, density, layout, session: { definition, preview } }) => {
    if (
      definition?.kind.name !== overlay.kind ||
      !valueAt(preview.game.content, [overlay.kind, definition.id])
    )
      return;
    const scale = viewport.tile / layout.tileSize;
    context.save();
    context.transform(scale, 0, 0, scale, viewport.x, viewport.y);
    context.strokeStyle = context.fillStyle = SCENE_COLORS.cyan;
    context.lineWidth = (LINE * density) / scale;
    context.font = `${(FONT * density) / scale}px system-ui, sans-serif`;
    context.setLineDash([]);
    context.beginPath();
    guarded(() => overlay.draw(context, preview.game, definition.id));
    context.restore();
  };
}
