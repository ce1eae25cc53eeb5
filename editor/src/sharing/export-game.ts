import { download } from '@lairsmith/mods';
import { editJson, type LoadedPack } from '@lairsmith/packs';
import { defaultId, isSiteId, PLAYER_FILE, playerFrom, singleFile, siteOf, siteZip } from '@lairsmith/site';
import { html } from 'lit';
import { idOfPack } from '../definitions/source-files.ts';
import type { Session } from '../session/session.ts';
import { ask, askName, textField } from '../ui/dialog.ts';
import { tell } from '../ui/toast.ts';
import { bytesOf } from '../workspace/bytes.ts';
import { packsInPlay } from './packs-in-play.ts';

const hasOwnCode = () => document.documentElement.dataset.game !== undefined;

/** Whether the game has a page for players. */
export const canExportGame = ({ game }: Session): boolean => !hasOwnCode() || game.mount !== undefined;

/** A game's id comes of its packs' ids and authors. Without an author, every "my-pack" on one host would share its saves. */
async function askAuthor(session: Session): Promise<boolean> {
  const file = { pack: session.pack.key, path: 'pack.json' };
  const author = await askName({
    title: 'Who made this game?',
    action: 'Next',
    label: 'Your name',
    hint: "It goes into your pack, and keeps your players' saves apart from those of other games.",
    objection: (name) => (name ? undefined : 'Give a name or a nickname.'),
  });
  if (author === undefined) return false;
  const text = editJson(session.workspace.text(file) ?? '', [
    { op: 'set', path: ['authors'], value: [author] },
  ]);
  return session.act('Name the author', (transaction) =>
    transaction.write(file, bytesOf(text, session.workspace.bytes(file))),
  );
}

const askForm = (title: string, id: string, packs: readonly LoadedPack[]) =>
  ask({
    title: 'Export a game',
    action: 'Export',
    body: html`<p class="muted">
        It plays by itself, and holds ${packs.map(({ manifest }) => manifest.name).join(', ')}.
      </p>
      ${textField('title', { label: 'Title', value: title, objection: (words) => (words ? undefined : 'Give it a title.') })}
      <label>
        As
        <select name="form">
          <option value="html">One HTML file, which plays with a double click</option>
          <option value="zip">A zip of a site, for itch.io or any web host</option>
        </select>
      </label>
      ${textField('id', { label: 'Id', value: id, objection: (name) => (isSiteId(name) ? undefined : 'Use letters, digits, ".", "_" and "-".') })}
      <p class="muted">Players' saves go by the id. Give each new version of this game the same one.</p>`,
  });

async function fetchPlayer() {
  const response = await fetch(PLAYER_FILE, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${PLAYER_FILE}: ${response.status}`);
  return playerFrom(new Uint8Array(await response.arrayBuffer()));
}

/** Downloads the game with the open pack, as one page or as a zip of a site. */
export async function exportGame(session: Session): Promise<void> {
  const packs = await packsInPlay(session);
  const open = packs?.find(({ id }) => id === idOfPack(session.pack));
  if (!packs || !open) return;
  const { shelf } = session.saver.storage;
  if (shelf && !session.pack.readOnly && !open.manifest.authors?.length)
    return (await askAuthor(session)) ? exportGame(session) : undefined;
  const featured = packs.filter(({ id }) => !session.loading.packAt({ pack: id })?.readOnly);
  // On the disk it is the id that `lairsmith build` gives the same packs.
  const isGiven = ({ id }: LoadedPack) =>
    hasOwnCode() || !session.game.packs.some((folder) => folder.endsWith(`/${id}`));
  const own = shelf ? [open] : packs.filter(isGiven);
  const answers = await askForm(open.manifest.name, defaultId(own.map(({ manifest }) => manifest)), packs);
  if (!answers) return;
  const options = {
    id: answers.id!.trim(),
    chosen: true,
    title: answers.title!.trim(),
    featured: featured.map(({ id }) => id),
  };
  tell('Exporting the game…');
  const player = await fetchPlayer().catch((error: unknown) =>
    tell(`The game's page could not be fetched. ${String(error)}`),
  );
  if (!player) return;
  const name = `${open.id}-game.${answers.form}`;
  download(
    name,
    answers.form === 'zip' ? siteZip(siteOf(player, packs, options)) : singleFile(player, packs, options),
  );
  tell(`Exported ${name}.`);
}
