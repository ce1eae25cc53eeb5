import type { LoadedGame } from '@lairsmith/core';
import type { Diagnostic } from '@lairsmith/packs';
import type { Library } from '../definitions/library.ts';
import { isSame, valueAt } from '../definitions/plain.ts';
import { readSource } from '../definitions/source-files.ts';
import { EditError, Transaction } from '../workspace/transaction.ts';
import type { Pack } from '../workspace/workspace.ts';
import type { Session } from './session.ts';
import { packAfter } from './what-if.ts';

/** A change to the open pack. It throws an `EditError` when it cannot be made. */
export type PackEdit = (transaction: Transaction, library: Library) => void;

/** A change that was made to a copy of the open pack, and what that loads to. */
export interface Trial {
  transaction: Transaction;
  pack: Pack;
  packs: readonly Pack[];
  game: LoadedGame;
}

function errorsOf({ dropped, diagnostics }: LoadedGame, { label }: Pack): Diagnostic[] {
  const id = dropped.find(({ source }) => source.label === label)?.id;
  return diagnostics.filter(({ pack, severity }) => pack === id && severity === 'error');
}

function isAtChange({ file, path = [] }: Diagnostic, before: Pack, after: Pack): boolean {
  const [old, written] = [before, after].map((pack) => {
    const bytes = pack.files.get(file);
    return bytes && valueAt(readSource(pack, file, bytes).entries, path);
  });
  return !isSame(old, written);
}

/** The error that a change brings. In a pack that has some, one elsewhere may only have been hidden by another. */
function newError({ loading, workspace, pack }: Session, trial: Trial): Diagnostic | undefined {
  const errors = errorsOf(trial.game, pack);
  if (errors.length === 0) return undefined;
  const known = errorsOf(loading.isCurrent ? loading.latest : loading.tryOut(workspace.packs), pack);
  if (known.length === 0) return errors.find((error) => isAtChange(error, pack, trial.pack)) ?? errors[0];
  const times = (list: Diagnostic[], { message }: Diagnostic) =>
    list.filter((one) => one.message === message).length;
  const isNew = (error: Diagnostic) => times(errors, error) > times(known, error);
  return errors.find((error) => isNew(error) && isAtChange(error, pack, trial.pack));
}

/** Tries a change without making it. It gives the outcome, or in words why it is refused. */
export function tryEdit(session: Session, change: PackEdit): Trial | string {
  const { workspace, loading, library, pack: open } = session;
  if (open.readOnly) return open.readOnly;
  const transaction = new Transaction((file) => workspace.bytes(file));
  try {
    change(transaction, library);
  } catch (error) {
    if (error instanceof EditError) return error.message;
    throw error;
  }
  const pack = packAfter(open, transaction);
  const packs = workspace.packs.map((other) => (other === open ? pack : other));
  const trial = { transaction, pack, packs, game: loading.tryOut(packs) };
  const error = newError(session, trial);
  return error ? [error.message, error.hint].filter(Boolean).join(' ') : trial;
}
