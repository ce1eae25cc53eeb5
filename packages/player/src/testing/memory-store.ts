import type { Store } from '../storage/shelf.ts';

/** Stands in for `localStorage`. It refuses a value longer than `room`. */
export class MemoryStore implements Store {
  readonly values = new Map<string, string>();
  room = Infinity;

  get length(): number {
    return this.values.size;
  }

  key(index: number): string | null {
    return [...this.values.keys()][index] ?? null;
  }

  getItem(key: string): string | null {
    return this.values.get(key) ?? null;
  }

  setItem(key: string, value: string): void {
    if (value.length > this.room) throw new DOMException('Full.', 'QuotaExceededError');
    this.values.set(key, value);
  }

  removeItem(key: string): void {
    this.values.delete(key);
  }
}
