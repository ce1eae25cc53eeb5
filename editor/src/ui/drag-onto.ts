import { drag } from './drag.ts';

/** A press that moves less than this, in CSS pixels, is a click. */
const LEAST_MOVE = 5;

interface Carrying {
  /** What follows the pointer. */
  label: string;
  /** A selector for the elements that it may be dropped on. */
  targets: string;
  drop: (target: HTMLElement, last: PointerEvent) => void;
}

/** Lets something be carried from a press to one of some elements. A press that stays where it is remains a click. */
export function dragOnto(press: PointerEvent, { label, targets, drop }: Carrying): void {
  if (press.button !== 0) return;
  const ghost = Object.assign(document.createElement('div'), { className: 'drag-ghost', textContent: label });
  let target: HTMLElement | null | undefined;
  let last = press;
  drag(press, {
    move(event) {
      if (!ghost.isConnected && Math.hypot(event.x - press.x, event.y - press.y) < LEAST_MOVE) return;
      last = event;
      document.body.append(ghost);
      Object.assign(ghost.style, { left: `${event.x}px`, top: `${event.y}px` });
      target?.classList.remove('drop-target');
      target = document.elementFromPoint(event.x, event.y)?.closest<HTMLElement>(targets);
      target?.classList.add('drop-target');
      // So that a list which is longer than its box can be dragged along.
      target?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    },
    end(isFinished) {
      ghost.remove();
      target?.classList.remove('drop-target');
      if (isFinished && target) drop(target, last);
    },
  });
}
