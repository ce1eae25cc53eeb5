import type { Garden } from './garden.ts';

/** The longer side, in CSS pixels. */
const SIDE = 110;

/** The whole of a level that is too large for the screen, with the player and the bugs on it. */
export function createMinimap(parent: HTMLElement): { show(garden: Garden): void; remove(): void } {
  const canvas = document.createElement('canvas');
  canvas.style.cssText = `position: absolute; top: 44px; right: 6px; border: 1px solid #f4f1d8; border-radius: 3px;
    background: #0b1410d0; pointer-events: none`;
  const ground = document.createElement('canvas');
  let painted: unknown;
  return {
    show({ map, isFollowing, player, bugs, engine }) {
      if (!isFollowing) return canvas.remove();
      if (!canvas.isConnected) parent.append(canvas);
      if (painted !== map) {
        const walls = Object.assign(ground, { width: map.columns, height: map.rows }).getContext('2d')!;
        walls.fillStyle = '#5c8a4a';
        for (const { x, y, isSolid } of map.tiles) if (isSolid) walls.fillRect(x, y, 1, 1);
        painted = map;
      }
      const scale = SIDE / Math.max(map.width, map.height);
      const context = Object.assign(canvas, {
        width: map.width * scale,
        height: map.height * scale,
      }).getContext('2d')!;
      context.drawImage(ground, 0, 0, canvas.width, canvas.height);
      for (const actor of [...bugs, player]) {
        const side = actor === player ? 5 : 3;
        context.fillStyle = actor === player ? '#ffffff' : '#ff6257';
        context.fillRect(actor.pos.x * scale - side / 2, actor.pos.y * scale - side / 2, side, side);
      }
      const { left, top, width, height } = engine.screen.getWorldBounds();
      context.strokeStyle = '#f4f1d8';
      context.strokeRect(left * scale, top * scale, width * scale, height * scale);
    },
    remove: () => canvas.remove(),
  };
}
