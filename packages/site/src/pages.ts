// The built pages, told what site they are in.
import { escapeMarkup } from '@lairsmith/core';
import type { SiteId } from './identity.ts';

/** What a site is, beside its code and its packs. */
export interface SiteOptions extends SiteId {
  /** In place of the game's own. */
  title?: string | undefined;
  /** The ids of the author's own packs. */
  featured?: readonly string[];
  /** Their folders: whole addresses, or paths from the page. */
  catalogs?: readonly string[];
  /** The editor is in the folder `editor`. */
  hasEditor?: boolean;
}

const attributes = (values: Record<string, string | undefined>) =>
  Object.entries(values)
    .map(([name, value]) => (value ? ` ${name}="${escapeMarkup(value)}"` : ''))
    .join('');

/** In the page itself, so that it holds on any host. */
const withPolicy = (page: string, rules: readonly string[]) =>
  page.replace(
    /<meta charset[^>]*>|<\/title>/i,
    (before) => `${before}\n    <meta http-equiv="Content-Security-Policy" content="${rules.join('; ')}" />`,
  );

/** A built page, told where its game's module is. */
export const withGame = (page: string, address: string): string =>
  page.replace('<html', (tag) => tag + attributes({ 'data-game': address }));

/** Where a page's own files come from, and the hash of its one inline script, if it has one. */
export interface Sources {
  own: "'self'" | 'blob:';
  inline?: string;
}

/** The page that players open. WebAssembly is allowed for the scripts' sandbox. */
export function playerPage(
  built: string,
  options: SiteOptions,
  packs: string,
  { own, inline }: Sources,
): string {
  const { id, chosen, title, featured = [], catalogs = [], hasEditor } = options;
  const elsewhere = catalogs.filter((address) => URL.canParse(address));
  const policy = [
    ['default-src', "'none'"],
    ['script-src', own, "'wasm-unsafe-eval'", inline ?? []].flat(),
    ['style-src', own],
    ['img-src', ...new Set([own, 'data:', 'blob:']), ...elsewhere],
    ['font-src', own, 'data:'],
    ['connect-src', own, ...elsewhere],
    ['worker-src', own],
    ['base-uri', "'none'"],
    ['form-action', "'none'"],
  ];
  const told = attributes({
    packs,
    catalogs: catalogs.join(' '),
    featured: featured.join(' '),
    heading: title,
    editor: hasEditor ? 'editor/' : undefined,
  });
  return withPolicy(
    built,
    policy.map((rule) => rule.join(' ')),
  )
    .replace(/<lairsmith-\w+/, (tag) => `${tag} site="${id}"${chosen ? ' data-chosen' : ''}${told}`)
    .replace(/(?<=<title>)[^<]*/, (old) => (title ? escapeMarkup(title) : old));
}

/** The editor's page, for the folder `editor` of a site. Monaco needs the inline styles. */
export function editorPage(built: string, { id }: SiteId, game: string | undefined): string {
  const policy = [
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
  ];
  const page = withPolicy(built, policy).replace('<html', (tag) => tag + attributes({ 'data-site': id }));
  return game === undefined ? page : withGame(page, `../${game}`);
}
