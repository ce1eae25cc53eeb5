import type { TemplateResult } from 'lit';
import type { Definition, Library } from '../definitions/library.ts';
import type { Starter } from '../definitions/starters.ts';
import type { Command } from '../ui/command.ts';
import type { Icon } from '../ui/icons.ts';
import type { Transaction } from '../workspace/transaction.ts';
import { ExtensionPoint } from './extension.ts';
import type { Session } from './session.ts';

/** One way to show what is open. */
export interface View {
  label: string;
  /** It shows the text itself, and so works while the file does not parse. */
  isText?: boolean;
  /** It comes before the others, though it was added after them. */
  isFirst?: boolean;
  /** Gives nothing when it does not suit what is open. */
  render(session: Session): TemplateResult | false | undefined;
}

/** What the middle of the editor can show that is no kind, definition or file. */
export interface Page {
  /** Its name in the address. */
  id: string;
  label: string;
  icon: Icon;
  description: string;
  render(session: Session): TemplateResult;
}

/** The pages, which head the explorer's list. */
export const pages = new ExtensionPoint<Page>();

/** A page by its id. */
export const pageOf = (session: Session, id: string): Page | undefined =>
  session.all(pages).find((page) => page.id === id);

/** One tab under the game. */
export interface DockPanel {
  label: string;
  render(session: Session): TemplateResult;
  badge?(session: Session): number;
  /** The tab comes forward whenever this becomes something new. Once it is nothing, the user's own comes back. */
  news?(session: Session): unknown;
}

/** The views in the middle of the editor. Those that suit what is open become its tabs, the first by default. */
export const views = new ExtensionPoint<View>();

/** The views that suit what is open, and the one that is shown. */
export function viewsOf(session: Session): { all: View[]; current: View | undefined } {
  const all = session
    .all(views)
    .filter((view) => view.render(session))
    .toSorted((a, b) => Number(b.isFirst ?? false) - Number(a.isFirst ?? false));
  return { all, current: all.find(({ label }) => label === session.target.view) ?? all[0] };
}

/** The tabs under the game. */
export const panels = new ExtensionPoint<DockPanel>();

/** What plays the game beside the editor. The first is used. */
export const stages = new ExtensionPoint<(session: Session) => TemplateResult>();

/** Commands that work wherever the focus is, even while typing. */
export const commands = new ExtensionPoint<(session: Session) => Command[]>();

/** Buttons beside the title of what is open. Each gives `nothing` where it does not suit. */
export const titleButtons = new ExtensionPoint<(session: Session) => unknown>();

/** Each follows a definition's new bare name into places that the loader does not know to name it. */
export const renameFollowers = new ExtensionPoint<
  (transaction: Transaction, library: Library, definition: Definition, name: string) => void
>();

/** What new definitions start with. */
export const starters = new ExtensionPoint<Starter>();

/** The fields by which the game picks a definition. Forms and tables show them last. */
export const pickingFields = new ExtensionPoint<string>();

/** A new script's text, for a plugin of a family. */
export interface ScriptTemplate {
  family: string;
  write(name: string): string;
}

/** What "New script" offers. With none, it makes one from each family's declaration. */
export const scriptTemplates = new ExtensionPoint<ScriptTemplate>();
