import { patchBetween, patched, type Patch } from './patch.ts';
import { fileId, type Contents, type FileRef } from './storage.ts';

/** What one step did to one file. */
export interface Edit {
  file: FileRef;
  before: Contents;
  after: Contents;
}

/** One action of the user's. */
export interface Step {
  label: string;
  edits: readonly Edit[];
}

interface PackedEdit {
  file: FileRef;
  /** From after the step to before it. */
  back: Patch;
  /** From there to how the step below left the file. It is empty unless another writer came between. */
  gap: Patch;
}

/** Steps that can be taken back, the latest on top. It holds each file once, and otherwise only differences. */
export class StepStack {
  #steps: { label: string; edits: PackedEdit[] }[] = [];
  /** Each file as the topmost step that touches it left it. */
  #latest = new Map<string, Contents>();

  /** The label of the step on top. */
  get label(): string | undefined {
    return this.#steps.at(-1)?.label;
  }

  push({ label, edits }: Step): void {
    const packed = edits.map(({ file, before, after }) => {
      const gap = patchBetween(before, this.#latest.get(fileId(file)));
      this.#latest.set(fileId(file), after);
      return { file, back: patchBetween(after, before), gap };
    });
    this.#steps.push({ label, edits: packed });
  }

  pop(): Step | undefined {
    const step = this.#steps.pop();
    if (!step) return undefined;
    const edits = step.edits.map(({ file, back, gap }) => {
      const after = this.#latest.get(fileId(file));
      const before = patched(after, back);
      this.#latest.set(fileId(file), patched(before, gap));
      return { file, before, after };
    });
    return { label: step.label, edits };
  }
}
