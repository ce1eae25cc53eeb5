import { statSync } from 'node:fs';
import { bundleGame, type Bundle } from '../bundle.ts';

/** A game's code for the dev server's pages. It is bundled anew when a page is opened after one of its files has changed. */
export class GameCode {
  #latest: Promise<{ bundle: Bundle; madeAt: number }> | undefined;
  /** Those of earlier bundles too, since a page that is still open may yet ask for one. */
  readonly files = new Map<string, Uint8Array>();

  constructor(private readonly config: string) {}

  async current(): Promise<Bundle> {
    const waitedFor = this.#latest;
    const last = await waitedFor?.catch(() => undefined);
    const isNewer = (file: string) =>
      (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= last!.madeAt;
    if (this.#latest === waitedFor && (!last || last.bundle.sources.some(isNewer)))
      this.#latest = this.#bundle();
    return (await this.#latest!).bundle;
  }

  async #bundle() {
    const madeAt = Date.now();
    const bundle = await bundleGame(this.config, { withMaps: true });
    for (const [name, bytes] of bundle.files) this.files.set(name, bytes);
    return { bundle, madeAt };
  }
}
