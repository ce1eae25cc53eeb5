import type { Path } from '@lairsmith/packs';
import type { TemplateResult } from 'lit';
import type { Fields } from '../definitions/plain.ts';
import { ExtensionPoint } from '../session/extension.ts';
import type { Session } from '../session/session.ts';
import type { Command } from '../ui/command.ts';
import type { Layout } from './layout.ts';
import type { Thing } from './markers.ts';
import type { Scene } from './scene.ts';

/** What a game adds to the canvas of one kind, beyond what its roles say. */
export interface LayoutExtension {
  kind: string;
  /** Things for the palette that name no definition. `field` is where they go. */
  presets?: readonly { field: string; label: string; fields: Fields }[];
  /** The paths whose points the canvas does not join with lines, because the game draws the way itself. */
  drawnPaths?: readonly string[];
  /** The paths that lead from their last point back to their first. */
  closedPaths?: readonly string[];
  /** The layout's own fields that the inspector has, and what they are called together. */
  inspected?: { label: string; keys: readonly string[] };
  spriteOf?(session: Session, thing: Thing): string | undefined;
  /** What stands for a tile that has no picture. */
  colorOf?(tile: Fields): string;
  /** Whether a tile casts a shadow on those below it and to its right, as the game draws it. */
  castsShadow?(tile: Fields, sprite: Fields): boolean;
  /** Whether a thing has any use for one of its fields. Only then is it shown, or a path drawn from the thing. */
  showsField?: (thing: Thing, key: string) => boolean;
  /** Buttons for the bar over the canvas. */
  options?(session: Session): Command[];
  /** Draws over the markers. */
  annotate?(scene: Scene): void;
  /** The paths of the markers that the game finds fault with, which are pointed to while they are out of view. */
  faults?(session: Session): readonly Path[];
  /** A bar under the canvas. */
  status?(session: Session, layout: Layout): TemplateResult;
}

/** What games add to the layout canvas. */
export const layoutExtensions = new ExtensionPoint<LayoutExtension>();

/** What is drawn over a layout's tiles, under its markers. */
export const overlays = new ExtensionPoint<(scene: Scene) => void>();

/** What the game adds to a kind's canvas, which may be nothing. */
export const extensionFor = (session: Session, kind: string): LayoutExtension =>
  session.all(layoutExtensions).find((extension) => extension.kind === kind) ?? { kind };
