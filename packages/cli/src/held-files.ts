/** What Windows says of a file that another program, such as a virus scanner, has open. */
const HELD = new Set(['EBUSY', 'EPERM', 'EACCES']);
const PAUSES_MS = [10, 20, 50, 100, 200, 400];

/** Tries again for a moment while a file is held. It blocks, so that no other write comes between. */
export function retryWhileHeld(attempt: () => void): void {
  for (const pause of PAUSES_MS) {
    try {
      return attempt();
    } catch (error) {
      if (!HELD.has((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  attempt();
}
