import type { Store } from '@lairsmith/mods';

/** What the player's page hands the game element that it holds. It is no part of the element's public members. */
export interface PageLink {
  store: Store;
  /** The site's own title, or empty; and the ids of its author's packs. */
  heading: string;
  featured: readonly string[];
  /** A dialog of the page lies over the game, which then stands still and keeps its own dialogs back. */
  covered: boolean;
  /** The way to switch a pack off, if it is one of the player's mods. */
  switchOff(pack: string): (() => void) | undefined;
  /** The run has left the screen. */
  titleShown(): void;
}
