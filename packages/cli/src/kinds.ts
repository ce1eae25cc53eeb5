import { didYouMean, type Kind } from '@lairsmith/packs';
import { kinds } from '@lairsmith/sim';
import { CommandError } from './errors.ts';

/** The kind that a user named. Any other name is a wrong call. */
export function kindNamed(name: string): Kind {
  const kind = kinds.find((other) => other.name === name.toLowerCase());
  if (kind) return kind;
  const names = kinds.map((other) => other.name);
  throw new CommandError(
    `No kind is named "${name}". ${didYouMean(name, names) ?? `The kinds are ${names.join(', ')}.`}`,
  );
}
