import { decodeText } from '@lairsmith/packs';
import type { Beside } from '../../beside.ts';
import { ImportError } from '../../result.ts';
import type { Fields } from '../layout-kind.ts';
import { jsonOf } from '../map.ts';
import { xmlAsJson } from './tmx.ts';

const LINKED = {
  tileset: { extension: /\.(tsx|tsj|json|xml)$/i, loss: 'its tiles have no pictures, classes or properties' },
  template: { extension: /\.(tx|tj|json|xml)$/i, loss: 'its objects have only what the map itself says' },
};

/** Reads the tilesets and templates of a map, each once. The map comes in without those that cannot be read. */
export class LinkedFiles {
  /** A sentence for each that could not be read. */
  readonly unread: string[] = [];
  #known = new Map<string, unknown>();

  constructor(private readonly beside: Beside) {}

  /** What `interpret` makes of a file. */
  read<Value>(
    sort: keyof typeof LINKED,
    path: string,
    interpret: (file: Fields) => Value,
  ): Value | undefined {
    const key = `${sort} ${path}`;
    if (!this.#known.has(key)) this.#known.set(key, this.#load(sort, path, interpret));
    return this.#known.get(key) as Value | undefined;
  }

  #load<Value>(
    sort: keyof typeof LINKED,
    path: string,
    interpret: (file: Fields) => Value,
  ): Value | undefined {
    const { extension, loss } = LINKED[sort];
    try {
      const bytes = extension.test(path) ? this.beside(path) : undefined;
      const text = bytes && decodeText(bytes).trimStart();
      if (text !== undefined)
        return interpret(text.startsWith('<') ? xmlAsJson(text, sort) : jsonOf(text, `The ${sort}`));
      this.unread.push(`The ${sort} "${path}" is missing, so ${loss}.`);
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      const why = error.message.replace('The map', `The ${sort}`);
      this.unread.push(`The ${sort} "${path}" cannot be read, so ${loss}. ${why}`);
    }
    return undefined;
  }
}
