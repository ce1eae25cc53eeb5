import { loadPacks } from '@lairsmith/packs';
import { builtInPlugins, kinds } from '@lair/sim';
import type { JsonEdit } from '@lairsmith/packs';
import { bytesOf } from '../../workspace/bytes.ts';
import { shippedBase } from '../../../../packages/lair/editing/src/shipped.ts';
import { Workspace, type Pack } from '../../workspace/workspace.ts';
import { Library, type Definition } from '../library.ts';
import { writeEdits } from '../write.ts';

const packOf = (id: string, files: Record<string, string>, requires: object): Pack => {
  const manifest = JSON.stringify({ format: 1, id, version: '1.0.0', name: id, requires });
  const texts = Object.entries({ 'pack.json': manifest, ...files });
  return { key: id, label: id, files: new Map(texts.map(([path, text]) => [path, bytesOf(text)])) };
};

/** The pack `mod` open over the base game, beside a pack `other` that it does not require. */
export class OpenPack {
  readonly workspace = new Workspace();

  constructor(
    files: Record<string, string> = {},
    other: Record<string, string> = {},
    otherRequires: object = {},
  ) {
    const base = { ...shippedBase, key: 'base', readOnly: 'It ships.' };
    this.workspace.setPacks([
      base,
      packOf('other', other, otherRequires),
      packOf('mod', files, { base: '*' }),
    ]);
  }

  get library(): Library {
    const { packs } = this.workspace;
    return new Library(kinds, packs, packs.at(-1)!, builtInPlugins);
  }

  /** What the real loader makes of the files. */
  load() {
    return loadPacks(this.workspace.packs, { kinds, plugins: builtInPlugins });
  }

  get(kind: string, id: string): Definition {
    return this.library.get(kind, id)!;
  }

  text(path: string, pack = 'mod'): string | undefined {
    return this.workspace.text({ pack, path });
  }

  edit(kind: string, id: string, ...edits: JsonEdit[]): void {
    const changes = [{ definition: this.get(kind, id), edits }];
    this.workspace.transact('Edit', (transaction) => writeEdits(transaction, this.library, changes));
  }
}
