/** For Lit's `ref`: scrolls an element into view once it is on the page. */
export const reveal = (element: Element | undefined): void =>
  queueMicrotask(() => element?.scrollIntoView({ block: 'nearest' }));
