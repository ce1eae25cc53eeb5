/** What a drag does. `end` is told whether it was finished, or given up with Escape. */
export interface Drag {
  move: (event: PointerEvent) => void;
  end?: (isFinished: boolean) => void;
}

/** Follows the pointer from a press until it is let go, wherever it goes meanwhile. */
export function drag(press: PointerEvent, { move, end }: Drag): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const stop = (isFinished: boolean) => {
    listening.abort();
    document.body.classList.remove('dragging');
    end?.(isFinished);
  };
  document.body.classList.add('dragging');
  addEventListener('pointermove', (event) => event.pointerId === press.pointerId && move(event), options);
  addEventListener('pointerup', () => stop(true), options);
  addEventListener('pointercancel', () => stop(false), options);
  addEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      stop(false);
    },
    options,
  );
}

/** Lets the item under a press be dragged among its siblings, and says at which index it was dropped. */
export function dragToReorder(
  press: PointerEvent,
  selector: string,
  axis: 'x' | 'y',
  drop: (index: number) => void,
) {
  const item = (press.currentTarget as Element).closest<HTMLElement>(selector);
  const siblings = [...(item?.parentElement?.children ?? [])].filter((child) => child.matches(selector));
  if (!item || press.button !== 0) return;
  const from = siblings.indexOf(item);
  const starts = siblings.map((sibling) => sibling.getBoundingClientRect()[axis]);
  let to = from;
  const mark = (shift: number, target?: number) => {
    item.style.translate = shift === 0 ? '' : axis === 'x' ? `${shift}px 0` : `0 ${shift}px`;
    item.classList.toggle('lifted', shift !== 0);
    siblings.forEach((sibling, index) =>
      sibling.classList.toggle('drop-target', index === target && index !== from),
    );
  };
  drag(press, {
    move(event) {
      to = Math.max(
        0,
        starts.findLastIndex((start) => start <= event[axis]),
      );
      mark(event[axis] - press[axis], to);
    },
    end(isFinished) {
      mark(0);
      if (isFinished && to !== from) drop(to);
    },
  });
}
