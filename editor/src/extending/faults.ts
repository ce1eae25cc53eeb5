import { tell } from '../ui/toast.ts';

/** Runs a game's code that is called at each redraw. What it throws is told to the user, but not twice in a row. */
export function faultGuard(owner: string): <Result>(run: () => Result) => Result | undefined {
  let told: string | undefined;
  return (run) => {
    try {
      return run();
    } catch (error) {
      const message = `${owner} failed. ${error instanceof Error ? error.message : String(error)}`;
      if (message !== told) tell((told = message));
      return undefined;
    }
  };
}
