// The editor that `build --editor` puts beside a game.
import { browserTab, fetchShipped, handOver, isHandedOver, openStore, takeOver } from '@lairsmith/mods';
import { readZip, sameBytes, writeZip, type PackSource } from '@lairsmith/packs';
import { asString } from '../definitions/plain.ts';
import { idOfPack, manifestOf } from '../definitions/source-files.ts';
import { START, type Session } from '../session/session.ts';
import type { Command } from '../ui/command.ts';
import { tell } from '../ui/toast.ts';
import { packsInPlay } from './packs-in-play.ts';
import { takePack } from './take-pack.ts';

/** The id of the site that the editor is in, if it is in one. */
export const siteId = (): string | undefined => document.documentElement.dataset.site;

const GAME = '../';

const store = () => openStore(browserTab(), siteId());

/** The packs that the site ships. */
export const sitePacks = async (): Promise<PackSource[]> =>
  (await fetchShipped(`${GAME}packs`)).map((source) => ({
    ...source,
    label: source.label.replace(/\.zip$/, ''),
  }));

/** The mods that the game has sent, if it has. Call it before the page's address is changed. */
export const handedOver = (): Promise<Uint8Array[]> =>
  siteId() && isHandedOver() ? takeOver(store()) : Promise.resolve([]);

/** Adds mods to the workspace, but for those that it has as they are, and opens the last. */
export async function openMods(session: Session, zips: readonly Uint8Array[]): Promise<void> {
  for (const zip of zips) {
    const source = readZip(zip, 'mod.zip');
    const label = idOfPack({ ...source, key: '' });
    const same = session.workspace.packs.find(
      (pack) => idOfPack(pack) === label && sameBytes(writeZip(pack), writeZip(source)),
    );
    if (same) session.openPack(same.key);
    else
      await takePack(
        session,
        `version ${asString(manifestOf({ ...source, key: '' }).entries.version)} from your game${zip === zips.at(-1) ? '' : ', which the mod needs'}`,
        { ...source, label },
      );
    session.open(START);
  }
}

async function playInGame(session: Session): Promise<void> {
  const packs = await packsInPlay(session);
  if (!packs) return;
  await session.saver.sync();
  const isOwn = (id: string) => !session.loading.packAt({ pack: id })?.readOnly;
  const zips = packs.filter(({ id }) => isOwn(id)).map(({ source }) => writeZip(source));
  if (!(await handOver(store(), zips, GAME)))
    tell("The browser's storage is full, so the game cannot be given the pack.");
}

/** The command that adds the open pack to the player's mods and goes to the game, in a site. */
export const siteCommands = (session: Session): Command[] =>
  siteId() ? [{ label: 'Play in the game', icon: 'play', run: () => playInGame(session) }] : [];
