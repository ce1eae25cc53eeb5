import type { Scene } from '@lairsmith/editor/toolkit';
import { glyphsOf } from '@lair/sim';
import { labOf } from './lab.ts';

/** Something dies on nearly every tile sooner or later, and a cross on each would say nothing. */
const FAINTEST_CROSS = 0.3;

/** Draws the forecast's heat maps over its layout: a wash where heroes walked, and a cross where units died. */
export function heat({ context, viewport, density, session, layout }: Scene): void {
  const { batch, shows, isOn } = labOf(session).forecast;
  const id = batch?.plan.setup.start?.layout ?? '';
  const width = glyphsOf(batch?.game.content.layouts[id]?.rows[0] ?? '').length;
  if (!batch || !isOn || id !== session.definition?.id || width !== layout.width) return;

  const each = (counts: Record<number, number>, draw: (x: number, y: number, strength: number) => void) => {
    const most = Object.values(counts).reduce((a, b) => Math.max(a, b), 1);
    for (const [key, count] of Object.entries(counts)) {
      const [column, row] = [Number(key) % width, Math.floor(Number(key) / width)];
      // By the root, or else the one tile where all stand and fight would hide the rest.
      if (row >= 0 && row < layout.height)
        draw(viewport.x + column * viewport.tile, viewport.y + row * viewport.tile, Math.sqrt(count / most));
    }
  };

  context.save();
  each(shows.paths ? batch.heat.paths : {}, (x, y, strength) => {
    context.fillStyle = `hsl(${20 + 28 * strength} 100% 55% / ${0.6 * strength})`;
    context.fillRect(x, y, viewport.tile, viewport.tile);
  });
  context.setLineDash([]);
  context.lineCap = 'round';
  each(shows.deaths ? batch.heat.deaths : {}, (x, y, strength) => {
    if (strength < FAINTEST_CROSS) return;
    const [middleX, middleY, arm] = [
      x + viewport.tile / 2,
      y + viewport.tile / 2,
      0.3 * viewport.tile * strength,
    ];
    context.beginPath();
    for (const side of [-1, 1]) {
      context.moveTo(middleX - arm, middleY - side * arm);
      context.lineTo(middleX + arm, middleY + side * arm);
    }
    for (const [color, extra] of [
      ['#0f0c16', 2.5],
      ['#ff5470', 0],
    ] as const) {
      context.strokeStyle = color;
      context.lineWidth = (1 + 2.5 * strength + extra) * density;
      context.stroke();
    }
  });
  context.restore();
}
