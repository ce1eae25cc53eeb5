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

/** Draws on the layout canvas of a kind, over its tiles and under its points. */
export interface EditorOverlay<Loaded, Name extends string> {
  kind: Name;
  /** The context measures in the level's own pixels. It is called only for a definition that has loaded. */
  draw(context: CanvasRenderingContext2D, loaded: Loaded, id: string): void;
}

/** A group on the wave timeline, as its roles read it. Times are seconds from its wave's start. */
export interface TimelineGroup {
  /** The index of its wave. */
  wave: number;
  /** All of its fields. While they are being edited, any may be missing or wrong. */
  fields: Readonly<Record<string, unknown>>;
  /** How many come. A formula counts as its average. */
  count: number;
  delay: number;
  interval: number;
}

/** Tells the wave timeline of a kind what the game makes of each group. */
export interface EditorPlanner<Loaded, Name extends string> {
  kind: Name;
  /** Gives how many come, and when the last one does. Without `end`, they come `interval` apart. */
  plan(group: TimelineGroup, loaded: Loaded): { count: number; end?: number };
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
  addOverlay(overlay: EditorOverlay<Loaded, Kinds[number]['name']>): void;
  addPlanner(planner: EditorPlanner<Loaded, Kinds[number]['name']>): void;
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
