import type { Game } from '@lairsmith/core';
import { tokens } from '@lairsmith/mods';
import { html, render } from 'lit';
import './shell/base.css';
import { PublicEditor } from './extending/editor.ts';
import { leadingFeatures, trailingFeatures } from './features.ts';
import { followAddress, openAddressedPack } from './session/address.ts';
import { Loading } from './session/loading.ts';
import { Session } from './session/session.ts';
import { handedOver, openMods, siteId, sitePacks } from './sharing/site.ts';
import './shell/app.ts';
import './shell/shell.css';
import { recordVisits } from './start/recent.ts';
import { browserStorage } from './workspace/browser-storage.ts';
import { openDatabase } from './workspace/database.ts';
import { browserDrafts, noDrafts } from './workspace/drafts.ts';
import { persistWhenNeeded } from './workspace/persist.ts';
import { Saver } from './workspace/saver.ts';
import { serverStorage } from './workspace/server-storage.ts';
import { Workspace } from './workspace/workspace.ts';

async function openSaver(): Promise<Saver> {
  if (document.documentElement.dataset.storage === 'server') {
    // The files on disk can be edited without the browser's storage. The saver says so if that comes to matter.
    const drafts = await openDatabase().then(
      (database) => browserDrafts(database, navigator.locks),
      () => noDrafts,
    );
    return new Saver(new Workspace(), serverStorage(), drafts);
  }
  const site = siteId();
  const shipped = site
    ? sitePacks()
    : import('./default-game.ts').then(async (game) => [await game.shippedPack()]);
  const [database, packs] = await Promise.all([openDatabase(site), shipped]);
  const drafts = await browserDrafts(database, navigator.locks);
  return new Saver(new Workspace(), await browserStorage(database, packs), drafts);
}

/** The game that the page names, or else the one that ships. */
async function openGame(): Promise<Game> {
  const { game } = document.documentElement.dataset;
  if (game === undefined) return (await import('./default-game.ts')).game;
  const bundle = (await import(/* @vite-ignore */ new URL(game, document.baseURI).href)) as { default: Game };
  return bundle.default;
}

async function openSession(): Promise<Session> {
  const [game, saver] = await Promise.all([openGame(), openSaver()]);
  const [extension] = await Promise.all([game.editor?.(), saver.open()]);
  persistWhenNeeded(saver);
  const session = new Session(saver, await Loading.start(game, saver.workspace));
  // Beside a game, the later packs are other people's mods.
  openAddressedPack(session, siteId() ? saver.workspace.packs.find(({ readOnly }) => !readOnly) : undefined);
  session.extend(...leadingFeatures);
  extension?.default(new PublicEditor(session));
  session.extend(...trailingFeatures(game));
  recordVisits(session);
  followAddress(session);
  return session;
}

if (tokens.styleSheet) document.adoptedStyleSheets = [tokens.styleSheet];
const notice = document.querySelector('#opening');
Promise.all([handedOver(), openSession()]).then(
  ([mods, session]) => {
    render(html`<ls-app .session=${session}></ls-app>`, document.body);
    notice?.remove();
    void openMods(session, mods);
  },
  (error: unknown) =>
    notice?.replaceChildren(`The editor cannot open. ${error instanceof Error ? error.message : ''}`),
);
