import { bareName } from '@lairsmith/core';
import { ID, idFrom } from '@lairsmith/packs';
import { html } from 'lit';
import type { Definition } from '../definitions/library.ts';
import { rename } from '../definitions/life-cycle.ts';
import { mentionsOf, renameMentions, type Mention } from '../definitions/mentions.ts';
import { singular } from '../definitions/names.ts';
import { renameFollowers } from '../session/points.ts';
import type { Session } from '../session/session.ts';
import { ask, askName } from '../ui/dialog.ts';
import { tell } from '../ui/toast.ts';

/** The mentions in scripts that are to follow: the sure ones, and those of the others that the user ticks. */
async function chooseMentions({ kind, id }: Definition, mentions: Mention[]): Promise<Mention[] | undefined> {
  if (mentions.every(({ isSure }) => isSure)) return mentions;
  const body = html`<p>
      These lines of scripts may mean something else of that name. Tick those that mean this
      ${singular(kind.name)}.
    </p>
    ${mentions.map(({ isSure, file, line, text }, index) =>
      isSure
        ? ''
        : html`<label class="mention">
            <input type="checkbox" name=${index} />
            <span><code>${text}</code> <span class="muted">${file.path}:${line}</span></span>
          </label>`,
    )}`;
  const ticked = await ask({ title: `${id} in scripts`, action: 'Rename', body });
  return ticked && mentions.filter(({ isSure }, index) => isSure || index in ticked);
}

/** Asks for another id, and changes every reference to match. Words that are no id become the name too. */
export async function renameDefinition(session: Session, { kind, id }: Definition): Promise<void> {
  const idOf = (words: string) => (ID.test(words) ? words : idFrom(words) || bareName(id));
  const answer = await askName({
    title: `Rename ${id}`,
    action: 'Rename',
    label: 'Id or name',
    value: bareName(id),
    hint: 'A name such as Cave Troll also gives the id cave-troll. Everything that refers to it follows.',
    objection(words) {
      if (!words) return 'Give it a name.';
      const isTaken = idOf(words) !== bareName(id) && session.library.defines(kind.name, idOf(words));
      return isTaken ? `The id ${idOf(words)} is taken.` : undefined;
    },
  });
  await session.loading.settled();
  const [{ library }, { latest }] = [session, session.loading];
  const definition = library.get(kind.name, id);
  if (answer === undefined || !definition) return;
  if (latest.dropped.length > 0)
    return tell('Mend the errors first: until then, not every reference can be found.');
  const name = idOf(answer);
  const mentions =
    name === bareName(id) ? [] : await chooseMentions(definition, mentionsOf(definition, library));
  if (!mentions) return;
  if (session.workspace.packs !== library.packs)
    return tell('The files changed meanwhile. Rename it once more.');
  const step = {};
  const isDone = session.act(
    `Rename ${id}`,
    (transaction) => {
      renameMentions(transaction, definition, name, mentions);
      rename(transaction, library, definition, name, latest.usesOf(kind.name, id));
      if (name !== bareName(id))
        for (const follow of session.all(renameFollowers)) follow(transaction, library, definition, name);
    },
    step,
  );
  const renamed = isDone && session.library.get(kind.name, `${library.packId}:${name}`);
  if (!renamed) return;
  if (answer !== name)
    session.edit('Rename', renamed, [{ op: 'set', path: ['name', 'en'], value: answer }], step);
  session.renames.add(kind.name, id, renamed.id);
  session.open({ ...session.target, at: 'definition', kind: kind.name, id: renamed.id });
}
