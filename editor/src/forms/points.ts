import type { Fields } from '../definitions/plain.ts';
import { ExtensionPoint } from '../session/extension.ts';
import type { Field } from './field.ts';

/** A list's item in a shape of its own: a line between its grip and its buttons, and what comes under that. */
export interface ItemView {
  head: unknown;
  body: unknown;
}

/** Each gives the view of the items that it suits, in place of a row for each of their fields. */
export const itemViews = new ExtensionPoint<(item: Field) => ItemView | undefined>();

/** Each gives what a new item starts with beyond its required fields, in the lists that it suits. */
export const itemStarters = new ExtensionPoint<(list: Field, blank: Fields) => Fields | undefined>();
