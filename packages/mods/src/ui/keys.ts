/** A listener that keeps keys from the page round it. A key that was pressed outside is still released there. */
export function keyBarrier(): (event: KeyboardEvent) => void {
  const pressed = new Set<string>();
  return (event) => {
    if (event.type === 'keydown' && !event.repeat) pressed.add(event.code);
    if (event.type !== 'keyup' || pressed.delete(event.code)) event.stopPropagation();
  };
}
