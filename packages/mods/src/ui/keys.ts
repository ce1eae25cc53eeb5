/**
 * Keeps keys from every listener of the page while `isBlocking` holds; fields and buttons still act on them. A key that
 * was pressed before is still released. It listens on the window, since the focus falls to the body when a button goes.
 */
export function blockKeys(isBlocking: () => boolean, signal: AbortSignal): void {
  const blocked = new Set<string>();
  const listener = (event: KeyboardEvent) => {
    const isRelease = event.type === 'keyup';
    if (isRelease ? blocked.delete(event.code) : isBlocking()) event.stopImmediatePropagation();
    if (event.type !== 'keydown' || (event.repeat && isBlocking())) return;
    if (isBlocking()) blocked.add(event.code);
    else blocked.delete(event.code);
  };
  for (const type of ['keydown', 'keypress', 'keyup'] as const)
    addEventListener(type, listener, { capture: true, signal });
}
