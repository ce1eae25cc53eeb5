/** A place, in pixels. */
export interface Point {
  x: number;
  y: number;
}

/** A rectangle, by its edges. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where a pointer lies on the screen, and the way that it points, in radians. */
export interface EdgePointer<Target> extends Point {
  angle: number;
  target: Target;
  /** How many targets it stands for. */
  count: number;
}

/** From the screen's edge to a pointer's middle, and from one middle to the next, in CSS pixels. */
const [INSET, SPACING] = [24, 36];
const MOST_POINTERS = 16;

/**
 * Places a pointer at the edge of a screen for each target outside `view`, the first targets first. Those of one
 * `group` that lie the same way share one. All keep clear of `corner`, the size of what is in the top right.
 */
export function edgePointers<Target extends Point & { group: string }>(
  targets: readonly Target[],
  view: Bounds,
  screen: Point,
  corner: Point,
): EdgePointer<Target>[] {
  const pointers: (EdgePointer<Target> & { edge: Point })[] = [];
  const isNear = (a: Point, b: Point, reach: number) => Math.hypot(a.x - b.x, a.y - b.y) < reach;
  const [across, down] = [screen.x / 2 - INSET, screen.y / 2 - INSET];
  const [cornerLeft, cornerBottom] = [screen.x - corner.x - INSET, corner.y + INSET];
  for (const target of across > 0 && down > 0 ? targets : []) {
    const { x, y, group } = target;
    if (x >= view.left && x <= view.right && y >= view.top && y <= view.bottom) continue;
    const [dx, dy] = [x - (view.left + view.right) / 2, y - (view.top + view.bottom) / 2];
    const scale = Math.min(across / Math.abs(dx), down / Math.abs(dy));
    const edge = { x: screen.x / 2 + dx * scale, y: screen.y / 2 + dy * scale };
    if (edge.x > cornerLeft && edge.y < cornerBottom) {
      if (edge.x - cornerLeft < cornerBottom - edge.y) edge.x = cornerLeft;
      else edge.y = cornerBottom;
    }
    const shared = pointers.find(
      (other) => other.target.group === group && isNear(other.edge, edge, 2 * SPACING),
    );
    if (shared) shared.count++;
    if (shared || pointers.length === MOST_POINTERS) continue;
    const angle = Math.atan2(dy, dx);
    const place = { ...edge };
    // It queues behind those that are in its way.
    while (pointers.some((other) => isNear(other, place, SPACING - 1))) {
      place.x -= SPACING * Math.cos(angle);
      place.y -= SPACING * Math.sin(angle);
    }
    pointers.push({ ...place, edge, angle, target, count: 1 });
  }
  return pointers;
}
