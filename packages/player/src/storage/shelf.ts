import type { Static, TSchema } from 'typebox';
import { Check } from 'typebox/schema';

/** The part of `localStorage` that the player uses. */
export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** A stored value, or why it cannot be used. */
export type Reading<Value> = { value: Value } | { problem: 'damaged' } | { problem: 'newer'; format: number };

/** The version of every format that the player writes. */
export const FORMAT = 1;

/** Checks a stored value's version and shape. */
export function checked<Schema extends TSchema>(schema: Schema, value: unknown): Reading<Static<Schema>> {
  const format = typeof value === 'object' && value !== null && 'format' in value ? value.format : undefined;
  if (typeof format === 'number' && format > FORMAT) return { problem: 'newer', format };
  return format === FORMAT && Check(schema, value)
    ? { value: value as Static<Schema> }
    : { problem: 'damaged' };
}

/** Parses stored JSON, and checks its version and shape. */
export function parsed<Schema extends TSchema>(schema: Schema, text: string): Reading<Static<Schema>> {
  try {
    return checked(schema, JSON.parse(text));
  } catch {
    return { problem: 'damaged' };
  }
}

/** Named records of one game. Each has a key of its own, so that trouble with one harms no other. */
export class Shelf {
  constructor(
    private readonly store: Store | undefined,
    readonly prefix: string,
  ) {}

  /** The shelf of this page. Games in other folders of the same host have their own. */
  static ofPage(): Shelf {
    const prefix = `lairsmith:${new URL('.', location.href).pathname}:`;
    try {
      return new Shelf(localStorage, prefix);
    } catch {
      // The browser forbids storage here. Every write then fails, and the player is told.
      return new Shelf(undefined, prefix);
    }
  }

  /** The names that start so. */
  names(start: string): string[] {
    return Array.from({ length: this.store?.length ?? 0 }, (_, index) => this.store?.key(index) ?? '')
      .filter((key) => key.startsWith(this.prefix + start))
      .map((key) => key.slice(this.prefix.length));
  }

  /** A record as it is stored. */
  text(name: string): string | undefined {
    return this.store?.getItem(this.prefix + name) ?? undefined;
  }

  /** A record, or nothing if there is none. */
  read<Schema extends TSchema>(name: string, schema: Schema): Reading<Static<Schema>> | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : parsed(schema, text);
  }

  /** Stores a record. False when there is no room or the old one is of a newer format; that one then stays. */
  write(name: string, record: object): boolean {
    if (Number(/^\{"format":(\d+)/.exec(this.text(name) ?? '')?.[1]) > FORMAT) return false;
    try {
      this.store?.setItem(this.prefix + name, JSON.stringify({ format: FORMAT, ...record }));
      return this.store !== undefined;
    } catch {
      return false;
    }
  }

  /** Deletes a record. */
  remove(name: string): void {
    this.store?.removeItem(this.prefix + name);
  }
}
