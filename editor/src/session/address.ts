import { kinds } from '@lairsmith/sim';
import type { Session, Target } from './session.ts';

function hashOf(target: Target): string {
  const where =
    target.at === 'file'
      ? { ...target.file }
      : { kind: target.kind, ...(target.at === 'definition' && { id: target.id }) };
  return `#${new URLSearchParams({ ...where, ...(target.view && { view: target.view }) })}`;
}

function targetOf(hash: string, { workspace }: Session): Target | undefined {
  const { kind, id, pack, path, view } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  if (pack && path) return workspace.bytes({ pack, path }) && { at: 'file', file: { pack, path } };
  if (!kind || !kinds.some(({ name }) => name === kind)) return undefined;
  return id ? { at: 'definition', kind, id, view } : { at: 'kind', kind, view };
}

/** Keeps what is open in the page's address, so that Back, Forward, a reload and a bookmark all work. */
export function followAddress(session: Session): void {
  const fromAddress = () => {
    const target = targetOf(location.hash, session);
    if (target) session.open(target);
  };
  fromAddress();
  history.replaceState(null, '', hashOf(session.target));
  addEventListener('popstate', fromAddress);
  let shown = session.target;
  session.changed.listen(() => {
    if (shown === session.target) return;
    shown = session.target;
    if (location.hash !== hashOf(shown)) history.pushState(null, '', hashOf(shown));
  });
}
