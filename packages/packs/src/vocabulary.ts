import type { Content } from './content.ts';
import type { Shape } from './shapes.ts';

/** The words that mean something in a field which takes any, such as the names of stats. */
export interface Vocabulary {
  /** What one is called. Any other word gets the warning `unknown-<noun>`. */
  noun: string;
  builtIn: readonly string[];
  /** Other packs and scripts may have more, so only a word that is close to a known one gets the warning. */
  isOpen?: boolean;
  /** How the warning starts, in place of "Nothing has the <noun>". */
  lack?: string;
  /** What people write for some of them. */
  otherWords?: Readonly<Record<string, string>>;
  /** The words that definitions add. */
  more(content: Content): Iterable<string>;
}

/** Gives a string field a vocabulary; or a formula field, for what follows the dot in names such as `target.*`. */
export const withVocabulary = <Field extends object>(field: Field, vocabulary: Vocabulary): Field =>
  // As a function it survives copies of the field, and stays out of every schema that is written as JSON.
  Object.assign(field, { 'x-vocabulary': () => vocabulary });

/** A field's vocabulary, if it has one. */
export const vocabularyOf = ({ schema }: Pick<Shape, 'schema'>): Vocabulary | undefined =>
  (schema as { 'x-vocabulary'?: () => Vocabulary })['x-vocabulary']?.();
