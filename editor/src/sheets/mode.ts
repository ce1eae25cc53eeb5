import type { Slicing, SpriteDefinition } from '@lairsmith/core';
import type { TemplateResult } from 'lit';
import type { Definition } from '../definitions/library.ts';
import type { Session } from '../session/session.ts';

/** The sheet that is open. */
export interface OpenSheet {
  session: Session;
  definition: Definition;
  sprite: SpriteDefinition;
  image: HTMLImageElement;
  /** Draws the view again, after a mode's own state has changed. */
  refresh: () => void;
}

/** What a mode shows, and what it does with a frame that is picked. */
export interface ModeView {
  /** What a click on the picture does. */
  hint: string;
  panel: TemplateResult;
  pick?: (frame: number) => void;
  /** A short label for each frame that is in use. */
  marks?: ReadonlyMap<number, string>;
  /** The frames across and down that a pick takes. */
  span?: { columns: number; rows: number };
  /** The grid to show, if it is not the sprite's. */
  slicing?: Slicing;
}

/** One way of working on a sheet. */
export interface Mode {
  label: string;
  view(sheet: OpenSheet): ModeView;
}
