import type { Call } from '@lairsmith/core';
import { didYouMean, equal, type Content } from '@lairsmith/packs';
import type { Change } from './values.ts';

/** The kind that each key of a change names, by the sort of change. */
function idsIn(change: Change): [kind: string, id: string | undefined][] {
  switch (change.do) {
    case 'spawn':
    case 'transform':
      return [[change.kind, change.definition]];
    case 'transform-trap':
    case 'lay-trap':
      return [['traps', change.definition]];
    case 'damage':
      return [['elements', change.element]];
    case 'set':
      return [['variables', change.variable]];
    case 'status':
    case 'cure':
      return [['statuses', change.status]];
    case 'set-tile':
      return [['tiles', change.tile]];
    case 'give-item':
    case 'take-item':
    case 'drop-item':
      return [['items', change.item]];
    case 'give-reward':
      return [['rewards', change.reward]];
    case 'shoot':
    case 'show':
      return [['sprites', change.sprite]];
    case 'dialog':
      return [['sprites', change.portrait]];
    case 'play':
      return [['sounds', change.sound]];
    default:
      return [];
  }
}

/** Throws at an id that none of some kinds has. */
export function requireId(content: Content, kinds: readonly string[], id: string, purpose = ''): void {
  if (id.startsWith('#') || kinds.some((kind) => Object.hasOwn(content[kind]!, id))) return;
  const known = kinds.flatMap((kind) => Object.keys(content[kind]!));
  const hint = didYouMean(id, known) ?? 'Ids here are full: "pack:name".';
  throw new Error(`There is no "${id}" among ${kinds.join(' or ')}${purpose}. ${hint}`);
}

const isWithin = (part: unknown, whole: unknown): boolean =>
  equal(part, whole) ||
  (typeof whole === 'object' &&
    whole !== null &&
    Object.values(whole).some((inner) => isWithin(part, inner)));

/** Only the loader can check a list of effects, so a script may pass on none but those of its own parameters. */
function requireOwnEffects(change: Change, params: object): void {
  const holders = change.do === 'shoot' ? [change] : change.do === 'dialog' ? (change.choices ?? []) : [];
  if (holders.some(({ effects = [] }) => effects.length > 0 && !isWithin(effects, params)))
    throw new Error(
      `The effects of a "${change.do}" must be one of the plugin's parameters, declared with effectList().`,
    );
}

/**
 * A script's changes as the simulation is to have them: a line of the log is the pack's own string, if it has one
 * of that name. It throws at a change that names what the game lacks, which would be passed over in silence.
 */
export const acceptChanges = (list: Change[], { pack, content, params }: Call): Change[] =>
  list.map((change) => {
    if (change.do === 'log' && Object.hasOwn(content.strings!, `${pack}:${change.text}`))
      return { ...change, text: `${pack}:${change.text}` };
    for (const [kind, id] of idsIn(change))
      if (id !== undefined) requireId(content, [kind], id, change.do === 'spawn' ? ' to spawn' : '');
    requireOwnEffects(change, params);
    return change;
  });
