// The ways on from a sheet: to a room of its tiles, or to something that looks like it.
import { timelineRolesOf, type LayoutRoles } from '@lairsmith/packs';
import type { Definition } from '../definitions/library.ts';
import { singular, wordsOf } from '../definitions/names.ts';
import { asFields } from '../definitions/plain.ts';
import { giveSprite } from '../media/giving.ts';
import { picture } from '../media/picture.ts';
import { addDefinition, type Furnish } from '../session/new-definition.ts';
import type { Session } from '../session/session.ts';
import { startKinds } from '../start/start-kinds.ts';
import { choose, type Option } from '../ui/chooser.ts';
import type { CutTile } from './cut-tiles.ts';
import { settleStates } from './states.ts';

/** Makes a definition with a sheet's art as the start page would, so that it comes up in the game, and opens it. */
async function makeFrom(session: Session, sheet: Definition, kind: string, art: Furnish): Promise<boolean> {
  const { furnish, made } = session.all(startKinds).find((one) => one.kind === kind) ?? {};
  const furnishAll: Furnish = (start) => {
    const furnished = { ...start, ...furnish?.(start) };
    return { ...furnished, ...art(furnished) };
  };
  const id = await addDefinition(session, kind, furnishAll, wordsOf(sheet.name));
  if (id === undefined) return false;
  session.open({ at: 'definition', kind, id });
  void made?.(session);
  return true;
}

/** Makes a room of a wall and a floor that are cut from a sheet. Either may be the game's usual one. */
export function paintRoom(
  session: Session,
  sheet: Definition,
  { kind, grid }: LayoutRoles,
  cuts: readonly CutTile[],
): Promise<boolean> {
  const tileOf = (wanted: string) => cuts.find(({ sort, tile }) => sort === wanted && tile)?.tile?.id;
  return makeFrom(session, sheet, kind, (fields) => {
    const legend = asFields(fields[grid.legend]);
    return {
      [grid.legend]: { ...legend, '#': tileOf('wall') ?? legend['#'], '.': tileOf('floor') ?? legend['.'] },
    };
  });
}

/** Asks what is to look like a sprite: something new, or something that the game has. */
export async function useSprite(session: Session, sheet: Definition): Promise<void> {
  const { game, library } = session;
  // What the start page offers comes first, and then those who come in waves.
  const first = [
    ...session.all(startKinds).map(({ kind }) => kind),
    ...game.kinds.flatMap((kind) => Object.values(timelineRolesOf(kind)?.who ?? {})),
  ];
  const rankOf = (kind: string) => [...first, kind].indexOf(kind);
  const kinds = game.kinds
    .filter(({ schema, isHidden }) => schema.properties?.sprite && !isHidden)
    .toSorted((a, b) => rankOf(a.name) - rankOf(b.name));
  const options: Option<{ kind: string; user?: Definition }>[] = [
    ...kinds.map(({ name }) => ({ value: { kind: name }, label: `New ${singular(name)}` })),
    ...kinds.flatMap(({ name }) =>
      library.usable(name).map((user) => ({
        value: { kind: name, user },
        label: user.name,
        detail: singular(name),
        picture: () => picture(session, user),
      })),
    ),
  ];
  const { kind, user } = (await choose(`Use ${sheet.name} for`, options))?.value ?? {};
  if (kind === undefined) return;
  if (user) session.open({ at: 'definition', kind, id: user.id });
  const isUsed = user
    ? giveSprite(session, user, sheet.id)
    : await makeFrom(session, sheet, kind, () => ({ sprite: sheet.id }));
  if (isUsed) await settleStates(session, sheet);
}
