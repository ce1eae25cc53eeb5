import type { JsonEdit, Kind } from '@lairsmith/packs';

/** Something that draws in the editor. `Loaded` is the game's loaded content. */
export interface EditorPanel<Loaded> {
  /** The name of its tab. */
  label: string;
  /** Fills an element. It is called again, with the same element, whenever the content or what is open changes. */
  render(element: HTMLElement, loaded: Loaded): void;
}

/** A tab of each definition of a kind, beside its form. */
export interface EditorView<Loaded, Name extends string> {
  /** The name of its tab. */
  label: string;
  kind: Name;
  /** Fills an element, as a panel does. It is called only for a definition that has loaded. */
  render(element: HTMLElement, loaded: Loaded, id: string): void;
}

/** An entry of the command palette. */
export interface EditorCommand {
  label: string;
  /** Its shortcuts, such as `Ctrl+Shift+L`. Ctrl stands for Cmd too. */
  keys?: readonly string[];
  run(): unknown;
}

/** Takes in files that are dropped on the editor, or picked with "Import a file". */
export interface EditorImporter {
  /** In lower case, without the dot. */
  extensions: readonly string[];
  /** The message of an error that it throws is shown to the user. */
  read(name: string, bytes: Uint8Array): unknown;
}

/** What the editor lends to a game's extension. */
export interface EditorOf<Loaded, Kinds extends readonly Kind[]> {
  /** The last content that loaded without errors. */
  readonly loaded: Loaded;
  /** The kind that is open, and the full id if it is one definition. */
  readonly opened: { kind: Kinds[number]['name']; id?: string } | undefined;
  addPanel(panel: EditorPanel<Loaded>): void;
  addView(view: EditorView<Loaded, Kinds[number]['name']>): void;
  addCommand(command: EditorCommand): void;
  addImporter(importer: EditorImporter): void;
  /** Opens a definition, or without an id the list of a kind. */
  open(kind: Kinds[number]['name'], id?: string): void;
  /** Edits a finished definition as one step to undo, and says whether it could. Another pack's gets a patch. */
  edit(kind: Kinds[number]['name'], id: string, edits: readonly JsonEdit[]): boolean;
  /** Adds a definition to the open pack as one step to undo, under a free id made from `name`. Gives its full id. */
  create(kind: Kinds[number]['name'], name: string, fields: Record<string, unknown>): string | undefined;
  /** Shows a message for a few seconds. */
  notify(message: string): void;
}
