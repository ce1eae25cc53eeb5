import { writeZip } from '@lairsmith/packs';
import { download, shareLink } from '@lairsmith/mods';
import { html } from 'lit';
import { asString } from '../definitions/plain.ts';
import { idOfPack, manifestOf } from '../definitions/source-files.ts';
import type { Session } from '../session/session.ts';
import { button } from '../ui/buttons.ts';
import { showDialog, textField } from '../ui/dialog.ts';
import { validateForm } from '../ui/text-box.ts';
import { tell } from '../ui/toast.ts';
import type { Pack } from '../workspace/workspace.ts';
import { siteId } from './site.ts';

async function hasErrors({ loading }: Session, pack: Pack): Promise<boolean> {
  await loading.settled();
  return loading.latest.dropped.some(({ id }) => id === idOfPack(pack));
}

/** Downloads a pack as it is here, saved or not. One with errors goes too, since this is also the way to rescue work. */
export async function exportZip(session: Session, pack = session.pack): Promise<void> {
  download(`${idOfPack(pack)}-${asString(manifestOf(pack).entries.version) ?? 'draft'}.zip`, writeZip(pack));
  if (await hasErrors(session, pack)) tell('Exported. The pack has errors, so a game will leave it out.');
}

/** Downloads each pack that has unsaved edits, whichever is open. With none, it downloads the open one. */
export async function exportUnsaved(session: Session): Promise<void> {
  const { workspace, saver } = session;
  const packs = workspace.packs.filter(({ key }) => saver.unsaved.some(({ pack }) => pack === key));
  await Promise.all((packs.length > 0 ? packs : [session.pack]).map((pack) => exportZip(session, pack)));
}

/** Shows a link that opens a game with the open pack. */
export async function showShareLink(session: Session): Promise<void> {
  if (await hasErrors(session, session.pack))
    return tell('Mend the errors first: a game would leave this pack out.');
  const zip = writeZip(session.pack);
  const linkTo = (page: string) => (URL.canParse(page) ? shareLink(page, zip) : undefined);
  // Only the dev server and a site have a game of its own to link to.
  const page =
    session.saver.storage.shelf && !siteId() ? '' : new URL(siteId() ? '../' : 'play/', location.href).href;
  if (!linkTo(location.href))
    return tell('This pack is too large for a link. Export it as a zip, or as a game, instead.');
  await showDialog('Share link', (close) => {
    const output = () => document.querySelector<HTMLTextAreaElement>('#share-link');
    const objection = (address: string) =>
      linkTo(address) ? undefined : 'Give a whole address, which starts with https://.';
    const update = ({ target }: Event) =>
      Object.assign(output() ?? {}, { value: linkTo((target as HTMLInputElement).value.trim()) ?? '' });
    const copy = async () => {
      const form = output()?.form;
      if (!form || !validateForm(form)) return;
      output()?.select();
      await navigator.clipboard.writeText(output()?.value ?? '');
      close();
      tell('The link is on the clipboard.');
    };
    return html`<form @submit=${(event: Event) => event.preventDefault()} @input=${update}>
      <h2>Share link</h2>
      <p class="muted">
        The whole pack is in the link. Whoever opens it is asked before it is added to their game.
      </p>
      ${textField('address', { label: 'Address of the game', value: page, objection })}
      <p class="muted">
        For a friend to open it, give the address of a game that they can reach, such as one that you have
        exported and put on a web host.
      </p>
      <label>Link<textarea id="share-link" readonly rows="4" .value=${linkTo(page) ?? ''}></textarea></label>
      <footer>
        <button type="button" @click=${() => close()}>Close</button>
        ${button('copy', 'Copy the link', () => copy().catch(() => tell('Press Ctrl+C to copy it.')), { primary: true })}
      </footer>
    </form>`;
  });
}
