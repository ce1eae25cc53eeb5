/** Settles once the page as it stands has been drawn, or after so many milliseconds, since a hidden tab draws nothing. */
export const painted = (longestMs: number): Promise<void> =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, longestMs);
  });
