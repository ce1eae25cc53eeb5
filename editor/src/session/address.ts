import { pageOf } from './points.ts';
import type { Session, Target } from './session.ts';

function whereIs(target: Target): Record<string, string> {
  if (target.at === 'page') return { page: target.page };
  if (target.at === 'file') return { ...target.file };
  return { kind: target.kind, ...(target.at === 'definition' && { id: target.id }) };
}

function hashOf({ target, pack }: Session): string {
  return `#${new URLSearchParams({ ...whereIs(target), ...(target.view && { view: target.view }), into: pack.key })}`;
}

function targetOf(hash: string, session: Session): Target | undefined {
  const { workspace, game } = session;
  const { page, kind, id, pack, path, view } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  if (page) return pageOf(session, page) && { at: 'page', page, view };
  if (pack && path) return workspace.bytes({ pack, path }) && { at: 'file', file: { pack, path } };
  if (!kind || !game.kinds.some(({ name }) => name === kind)) return undefined;
  return id ? { at: 'definition', kind, id, view } : { at: 'kind', kind, view };
}

/** Opens the pack that the page's address names. It is then chosen, so that no pack added later takes its place. */
export function openAddressedPack(session: Session, usual = session.pack): void {
  const key = new URLSearchParams(location.hash.slice(1)).get('into');
  session.openPack((session.workspace.pack(key ?? '') ?? usual).key);
}

/** Keeps what is open in the page's address, so that Back, Forward, a reload and a bookmark all work. */
export function followAddress(session: Session): void {
  const fromAddress = () => {
    const target = targetOf(location.hash, session);
    // Back and Forward leave the open pack as it is.
    if (target) session.open((shown = target));
    history.replaceState(null, '', hashOf(session));
  };
  let shown = session.target;
  fromAddress();
  addEventListener('popstate', fromAddress);
  session.changed.listen(() => {
    const isMove = shown !== session.target;
    shown = session.target;
    if (location.hash !== hashOf(session))
      history[isMove ? 'pushState' : 'replaceState'](null, '', hashOf(session));
  });
}
