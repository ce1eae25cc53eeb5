// Giving a figure's animations the names that the game plays.
import type { SpriteDefinition } from '@lairsmith/core';
import type { JsonEdit } from '@lairsmith/packs';
import { html } from 'lit';
import type { Definition } from '../definitions/library.ts';
import type { Session } from '../session/session.ts';
import { ask } from '../ui/dialog.ts';
import { tell } from '../ui/toast.ts';

type Animations = SpriteDefinition['animations'];

/** The states that are offered before they have frames. */
export const STATES = ['idle', 'walk', 'attack', 'hurt', 'death'];

/** The edits that move animations to the states chosen for them. Of two for one state, the later keeps its name. */
export function stateEdits(
  animations: Animations,
  chosen: readonly (readonly [string, string])[],
): JsonEdit[] {
  return chosen
    .filter(([, state], at) => state !== '' && chosen.findIndex((other) => other[1] === state) === at)
    .flatMap(([name, state]): JsonEdit[] => [
      { op: 'set', path: ['animations', state], value: animations[name] },
      { op: 'remove', path: ['animations', name] },
    ]);
}

/** The animations of a sprite that the game has found it never plays. */
const unplayedOf = ({ loading }: Session, { own }: Definition): string[] =>
  loading.latest.diagnostics.flatMap(({ code, pack, file, path: [key, , name] = [] }) =>
    code === 'unused-animation' && own && pack === own.pack && file === own.file.path && key === own.key
      ? String(name)
      : [],
  );

async function askStates(session: Session, sheet: Definition): Promise<void> {
  const { animations } = sheet.value as SpriteDefinition;
  const names = unplayedOf(session, sheet).filter((name) => Object.hasOwn(animations, name));
  const free = STATES.filter((state) => !animations[state]);
  if (names.length === 0 || free.length === 0) return;
  const choice = (name: string, at: number) =>
    html`<label>
      ${name}
      <select name=${at} aria-label=${name}>
        <option value="">Leave it unplayed</option>
        ${free.map((state) => html`<option ?selected=${state === free[at]}>${state}</option>`)}
      </select>
    </label>`;
  const body = html`<p class="muted">The game plays an animation by the name of a state.</p>
    ${names.map(choice)}`;
  const answer = await ask({ title: 'When does each animation play?', action: 'Rename', body });
  const edits = stateEdits(
    animations,
    names.map((name, at) => [name, answer?.[at] ?? '']),
  );
  if (edits.length > 0) session.edit(`Animate ${sheet.name}`, sheet, edits);
}

/** A figure with no `idle` would stand still on its first frame, so it takes its walk, or else its first animation. */
function ensureIdle(session: Session, sheet: Definition): void {
  const { animations } = sheet.value as SpriteDefinition;
  const name = animations.walk ? 'walk' : Object.keys(animations)[0];
  if (animations.idle || name === undefined) return;
  const edit: JsonEdit = { op: 'set', path: ['animations', 'idle'], value: animations[name] };
  if (session.edit(`Animate ${sheet.name}`, sheet, [edit]))
    tell(`${sheet.name} had no animation "idle", and now has a copy of "${name}".`);
}

/** Asks which state each unplayed animation is for, and sees that there is an `idle`. */
export async function settleStates(session: Session, sheet: Definition): Promise<void> {
  const latest = () => session.library.get('sprites', sheet.id) ?? sheet;
  await askStates(session, latest());
  ensureIdle(session, latest());
}
