import { uniqueName } from '@lairsmith/core';
import { editJson, isScript, type PackSource } from '@lairsmith/packs';
import { html } from 'lit';
import { freeName } from '../definitions/plain.ts';
import { idOfPack, isManifest, manifestOf } from '../definitions/source-files.ts';
import type { Session } from '../session/session.ts';
import { showDialog } from '../ui/dialog.ts';
import { tell } from '../ui/toast.ts';
import { bytesOf, textOf } from '../workspace/bytes.ts';
import type { Pack } from '../workspace/workspace.ts';

/** A pack under another id, which its own files then name it by. */
function withId(pack: Pack, id: string): PackSource {
  const old = idOfPack(pack);
  const files = [...pack.files].map(([path, bytes]) => {
    const text = /\.json$/i.test(path) || isScript(path) ? textOf(bytes) : undefined;
    if (text === undefined) return [path, bytes] as const;
    const renamed = isManifest(path)
      ? editJson(text, [{ op: 'set', path: ['id'], value: id }])
      : text.replaceAll(/(?<=['"`])[^\s'"`:]+(?=:\S)/g, (name) => (name === old ? id : name));
    return [path, bytesOf(renamed, bytes)] as const;
  });
  return { label: id, files: new Map(files) };
}

function askAboutTwin(name: string, twin: Pack, freeId: string) {
  const title = `${idOfPack(twin)} is here already`;
  return showDialog<'replace' | 'both'>(
    title,
    (close) =>
      html`<form @submit=${(event: Event) => event.preventDefault()}>
        <h2>${title}</h2>
        <p>
          ${twin.readOnly ? '' : `Replace its files with those of ${name}, which you can undo, or keep both.`}
          If you keep both, the new one gets the id <b>${freeId}</b>.
        </p>
        <footer>
          <button autofocus @click=${() => close()}>Cancel</button>
          <button @click=${() => close('both')}>Keep both</button>
          <button class="primary" ?disabled=${!!twin.readOnly} @click=${() => close('replace')}>
            Replace
          </button>
        </footer>
      </form>`,
  );
}

function replacePack(session: Session, key: string, { files }: PackSource, name: string): void {
  const isDone = session.act(`Replace with ${name}`, (transaction) => {
    for (const path of session.workspace.pack(key)?.files.keys() ?? [])
      transaction.delete({ pack: key, path });
    for (const [path, bytes] of files) transaction.write({ pack: key, path }, bytes);
  });
  if (isDone) session.openPack(key);
}

/** Adds a dropped pack to those in the browser, and opens it. Two packs never get one id. */
export async function takePack(session: Session, name: string, source: PackSource): Promise<void> {
  const { saver, workspace } = session;
  if (!saver.storage.shelf) return tell(`To load ${name} beside your pack, give it to "lairsmith dev" too.`);
  const [problem] = source.problems ?? [];
  if (problem) return tell(problem.message);
  await saver.sync();
  const pack = { ...source, key: uniqueName() };
  const withThatId = (id: string) => workspace.packs.find((other) => idOfPack(other) === id);
  const twin = manifestOf(pack).broken ? undefined : withThatId(idOfPack(pack));
  const freeId = freeName(idOfPack(pack), (id) => withThatId(id) !== undefined);
  const choice = twin && (await askAboutTwin(name, twin, freeId));
  if (twin && !choice) return;
  if (twin && choice === 'replace' && workspace.pack(twin.key))
    return replacePack(session, twin.key, source, name);
  const key = await saver.storage.shelf.add(choice === 'both' ? withId(pack, freeId) : source);
  await saver.sync();
  session.openPack(key);
}
