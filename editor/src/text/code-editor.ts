import { isScript } from '@lairsmith/packs';
import type { Session } from '../session/session.ts';
import { commonEnds } from '../workspace/bytes.ts';
import { fileId, type FileRef } from '../workspace/storage.ts';
import { completeFor } from './completion.ts';
import { completeFormulas } from './formula-completion.ts';
import { languageOf, monaco, OPTIONS } from './monaco.ts';
import { offsetOf, type Position } from '../workspace/positions.ts';
import { typeScriptsOf } from './script-types.ts';

/** Key strokes with no longer a pause between them are one step to undo. */
const TYPING_PAUSE_MS = 1000;

const viewStates = new Map<string, monaco.editor.ICodeEditorViewState | null>();

/** Monaco as a view of one workspace file. It keeps no history of its own. */
export class CodeEditor {
  #editor: monaco.editor.IStandaloneCodeEditor;
  #file: FileRef | undefined;
  /** The workspace's text that the model shows. Monaco evens out line ends, so the two may differ in those. */
  #shown = '';
  #isSyncing = false;
  #typing = { at: 0 };
  #marked: unknown[] = [];
  #completion: monaco.IDisposable;

  constructor(
    element: HTMLElement,
    private readonly session: Session,
  ) {
    this.#editor = monaco.editor.create(element, { ...OPTIONS, model: null });
    this.#editor.onDidChangeModelContent((event) => this.#typed(event));
    this.#completion = completeFormulas(session, () => this.#file);
  }

  /** Shows a file as it is now. */
  show(file: FileRef): void {
    const { workspace } = this.session;
    const text = workspace.text(file) ?? '';
    if (!this.#file || fileId(file) !== fileId(this.#file)) {
      this.#close();
      [this.#file, this.#shown, this.#marked] = [file, text, []];
      this.#editor.setModel(
        monaco.editor.createModel(text, languageOf(file.path), monaco.Uri.file(fileId(file))),
      );
      this.#editor.restoreViewState(viewStates.get(fileId(file)) ?? null);
    }
    const readOnly = workspace.pack(file.pack)?.readOnly;
    this.#editor.updateOptions({
      readOnly: readOnly !== undefined,
      readOnlyMessage: { value: 'This pack cannot be changed.' },
      ariaLabel: file.path,
    });
    if (text !== this.#shown) this.#follow(text);
    this.#mark(file);
  }

  /** Puts the cursor at a place, in the middle of the view. */
  reveal({ line, column }: Position): void {
    this.#editor.layout();
    this.#editor.setPosition({ lineNumber: line, column });
    this.#editor.revealPositionInCenterIfOutsideViewport(
      { lineNumber: line, column },
      monaco.editor.ScrollType.Immediate,
    );
    this.#editor.focus();
  }

  dispose(): void {
    this.#close();
    this.#completion.dispose();
    this.#editor.dispose();
  }

  #close(): void {
    if (this.#file) viewStates.set(fileId(this.#file), this.#editor.saveViewState());
    const model = this.#editor.getModel();
    this.#editor.setModel(null);
    model?.dispose();
  }

  /** Changes are taken by line and column, so that the line ends of all other lines stay as they were. */
  #typed({ changes }: monaco.editor.IModelContentChangedEvent): void {
    const file = this.#file;
    if (this.#isSyncing || !file) return;
    let text = this.#shown;
    for (const { range, text: added } of changes.toSorted((a, b) => b.rangeOffset - a.rangeOffset)) {
      const from = offsetOf(text, { line: range.startLineNumber, column: range.startColumn });
      const to = offsetOf(text, { line: range.endLineNumber, column: range.endColumn });
      text = text.slice(0, from) + added + text.slice(to);
    }
    this.#shown = text;
    if (Date.now() - this.#typing.at > TYPING_PAUSE_MS) this.#typing = { at: 0 };
    this.#typing.at = Date.now();
    this.session.act(`Typing in ${file.path}`, (transaction) => transaction.write(file, text), this.#typing);
  }

  #follow(text: string): void {
    const model = this.#editor.getModel();
    if (!model) return;
    this.#isSyncing = true;
    const lineEnd = /\r?\n/.exec(text)?.[0] ?? model.getEOL();
    if (lineEnd !== model.getEOL())
      model.setEOL(monaco.editor.EndOfLineSequence[lineEnd === '\n' ? 'LF' : 'CRLF']);
    const [old, next] = [model.getValue(), text.replace(/\r\n|\r|\n/g, lineEnd)];
    const ends = commonEnds(old, next);
    // Whole lines, since Monaco cannot cut between the halves of a line end or of a character.
    const head = old.slice(0, ends.head).lastIndexOf('\n') + 1;
    const nextLine = old.indexOf('\n', old.length - ends.tail);
    const tail = nextLine < 0 ? 0 : old.length - nextLine - 1;
    const range = monaco.Range.fromPositions(
      model.getPositionAt(head),
      model.getPositionAt(old.length - tail),
    );
    const cursor = this.#editor.getPosition();
    model.applyEdits([{ range, text: next.slice(head, next.length - tail) }]);
    [this.#shown, this.#isSyncing] = [text, false];
    if (!this.session.workspace.wasReplayed) {
      if (cursor && range.containsPosition(cursor)) this.#editor.setPosition(cursor);
      return;
    }
    const changed = model.getPositionAt(next.length - ends.tail);
    this.#editor.setPosition(changed);
    this.#editor.revealPositionInCenterIfOutsideViewport(changed);
  }

  #mark(file: FileRef): void {
    const { loading, library, workspace, game, fault, diagnostics } = this.session;
    const [model, pack] = [this.#editor.getModel(), workspace.pack(file.pack)];
    const sources = [loading.latest, fault];
    if (!model || !pack || sources.every((source, at) => source === this.#marked[at])) return;
    this.#marked = sources;
    const own = diagnostics.filter((found) => found.file === file.path && loading.packAt(found) === pack);
    const markers = own.map(({ severity, message, hint, code, line, column, length = 1 }) => ({
      severity: severity === 'error' ? monaco.MarkerSeverity.Error : monaco.MarkerSeverity.Warning,
      message: hint ? `${message} ${hint}` : message,
      code,
      startLineNumber: line,
      startColumn: column,
      endLineNumber: line,
      endColumn: column + length,
    }));
    monaco.editor.setModelMarkers(model, 'lairsmith', markers);
    if (isScript(file.path)) typeScriptsOf(game, workspace.packs, file);
    else completeFor(pack, file.path, model, library);
  }
}

/** Shows two states of a file side by side, read-only. Gives back a function that ends it. */
export function showDifference(element: HTMLElement, path: string, left: string, right: string): () => void {
  const editor = monaco.editor.createDiffEditor(element, {
    ...OPTIONS,
    readOnly: true,
    useInlineViewWhenSpaceIsLimited: false,
    renderOverviewRuler: false,
    originalAriaLabel: 'The stored file',
    modifiedAriaLabel: 'Your edits',
  });
  const [original, modified] = [
    monaco.editor.createModel(left, languageOf(path)),
    monaco.editor.createModel(right, languageOf(path)),
  ];
  editor.setModel({ original, modified });
  editor.revealFirstDiff();
  return () => [editor, original, modified].forEach((part) => part.dispose());
}
