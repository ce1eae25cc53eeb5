/** Tells whoever listens that something happened. */
export class Signal<Detail = void> {
  #listeners = new Set<(detail: Detail) => void>();

  /** Gives back a function that stops listening. */
  listen(listener: (detail: Detail) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  send(detail: Detail): void {
    for (const listener of this.#listeners) listener(detail);
  }
}
