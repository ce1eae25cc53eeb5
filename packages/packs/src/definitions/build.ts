import type { Finding } from '../kind.ts';
import { merge, startWriting } from '../merge/merge.ts';
import { createOrigin, type Origin } from '../merge/origins.ts';
import { createNotes, type Layer, type Misfit, type Notes } from '../merge/writing.ts';
import { identityOf, isError, type Problem } from '../problems.ts';
import { areStrangers, type Scope } from '../scope.ts';
import type { Shape } from '../shapes.ts';
import { isFields, NONE, own, type Fields } from '../values.ts';
import { finish } from './finish.ts';
import { inspect, type Inspection, type Located } from './inspect.ts';

/** Says whether a finished definition has its kind's shape. A compiled ajv schema is one. */
export interface Validator {
  (definition: unknown): boolean;
  errors?: readonly { instancePath: string; keyword: string; message?: string }[] | null;
}

/** What building any definition of one kind takes. */
export interface KindContext {
  kind: string;
  scope: Scope;
  shape: Shape;
  validator: Validator | undefined;
  /** The `*` and `#tag` patches, in load order. */
  wildcards: readonly Layer[];
  /** For drafts: what to go on with in the place of a layer's result, which may hold refused values. */
  mend?: (after: unknown, before: Fields) => unknown;
}

/** What one definition is made from. */
export interface Sources {
  define: Layer;
  patches: readonly Layer[];
  parent: Built | undefined;
  /** True when it extends something that could not be had. */
  isOrphan: boolean;
}

/** A definition, merged and finished. */
export interface Built extends Sources {
  context: KindContext;
  /** How many ancestors it has. */
  depth: number;
  /** What its children start from: no defaults, no rounding, no `*` or `#tag`. */
  inheritance: Merged;
  value: unknown;
  size: number;
  /** Whether nothing is wrong with its shape. */
  isSound: boolean;
  notes: { readonly [Key in Exclude<keyof Notes, 'wipes'>]: Readonly<Notes[Key]> };
  findings: readonly Finding[];
  openFormulas: readonly Located[];
  patchFields: Readonly<Inspection['patchFields']>;
  /** Filled in by later stages, and kept for as long as the definition is. */
  problems: readonly Problem[] | undefined;
  verdict: { findings: readonly Finding[]; read: ReadonlyMap<string, unknown> } | undefined;
}

/** A definition part of the way through its layers. */
export interface Merged {
  fields: Fields;
  /** True when some fields may be missing through a fault that has been reported. */
  isPartial: boolean;
}

function applyLayer(
  state: Merged,
  layer: Layer,
  { scope, shape, mend }: KindContext,
  notes: Notes,
  origin?: Origin,
): Merged {
  if (!isFields(layer.body)) return { ...state, isPartial: !mend };
  const writing = startWriting(scope, layer, notes, state.isPartial);
  const merged = merge(state.fields, layer.body, shape, writing, origin) ?? {};
  if (mend) return { fields: mend(merged, state.fields) as Fields, isPartial: false };
  return isFields(merged) ? { fields: merged, isPartial: writing.isBlind } : { ...state, isPartial: true };
}

/** Lays a definition and its patches over what it inherits. */
export function applyOwnLayers(
  sources: Omit<Sources, 'parent'>,
  inherited: Merged | undefined,
  context: KindContext,
  notes: Notes,
  origin?: Origin,
): Merged {
  let state = applyLayer(
    inherited ?? { fields: {}, isPartial: sources.isOrphan },
    sources.define,
    context,
    notes,
    origin,
  );
  for (const patch of sources.patches) state = applyLayer(state, patch, context, notes, origin);
  return state;
}

/** Applies the `*` and `#tag` patches that reach a definition. */
export function applyWildcards(
  state: Merged,
  { define }: Pick<Sources, 'define'>,
  context: KindContext,
  notes: Notes,
  origin?: Origin,
): Merged {
  if (define.action === 'template') return state;
  for (const wildcard of context.wildcards) {
    const tags = own(state.fields, 'tags');
    if (wildcard.id === '*' || (Array.isArray(tags) && tags.includes(wildcard.id.slice(1))))
      state = applyLayer(state, wildcard, context, notes, origin);
  }
  return state;
}

/** Every patch that may reach a definition, itself or through its ancestors. */
export function patchesOn({
  patches,
  parent,
  context,
}: Pick<Built, 'patches' | 'parent' | 'context'>): Layer[] {
  return [...(parent ? patchesOn(parent) : context.wildcards), ...patches];
}

/** The misfits of a definition when it is merged without some of its patches. */
function misfitsWithout(
  isLeftOut: (layer: Layer) => boolean,
  sources: Sources,
  context: KindContext,
): Misfit[] {
  const kept = (layers: readonly Layer[]) => layers.filter((layer) => !isLeftOut(layer));
  const mergeOwn = (link: Sources, notes: Notes): Merged =>
    applyOwnLayers(
      { ...link, patches: kept(link.patches) },
      link.parent && mergeOwn(link.parent, createNotes()),
      context,
      notes,
    );
  const notes = createNotes();
  applyWildcards(
    mergeOwn(sources, notes),
    sources,
    { ...context, wildcards: kept(context.wildcards) },
    notes,
  );
  return notes.misfits;
}

/** Excuses each misfit that is none without the patches of packs which have nothing to do with its own. */
function excuse(misfits: readonly Misfit[], sources: Sources, context: KindContext): void {
  for (const pack of new Set(misfits.map(({ layer }) => layer.file.pack))) {
    const isStranger = ({ file }: Layer) => areStrangers(context.scope, pack, file.pack);
    if (!patchesOn({ ...sources, context }).some(isStranger)) continue;
    const placeOf = ({ problem }: Misfit) => identityOf({ ...problem, message: '' });
    const remaining = new Set(misfitsWithout(isStranger, sources, context).map(placeOf));
    for (const misfit of misfits)
      if (misfit.layer.file.pack === pack) misfit.isExcused = !remaining.has(placeOf(misfit));
  }
}

/** For a keyword of a hand-written schema that the field builders do not have. */
function validatorFindings({ errors }: Validator): Finding[] {
  const {
    instancePath = '',
    keyword = 'schema',
    message = `breaks the rule "${keyword}"`,
  } = errors?.[0] ?? {};
  const path = instancePath
    .split('/')
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  return [{ code: 'invalid-value', message: `This value ${message}.`, path }];
}

const toKeep = <Item>(items: readonly Item[]): readonly Item[] => (items.length > 0 ? items : NONE);

const NO_NOTES = { problems: NONE, mentions: NONE, misfits: NONE, hasReplaced: false };

const notesToKeep = ({ problems, mentions, misfits, hasReplaced }: Notes): Built['notes'] =>
  hasReplaced || problems.length + mentions.length + misfits.length > 0
    ? { problems: toKeep(problems), mentions: toKeep(mentions), misfits: toKeep(misfits), hasReplaced }
    : NO_NOTES;

/** Merges, finishes and validates a definition. It keeps no origins: `trace` finds those when they are wanted. */
export function build(sources: Sources, context: KindContext, room: number): Built {
  const { scope, shape, validator } = context;
  const notes = createNotes();
  const inheritance = applyOwnLayers(sources, sources.parent?.inheritance, context, notes);
  const patched = applyWildcards(inheritance, sources, context, notes);
  if (notes.misfits.length > 0) excuse(notes.misfits, sources, context);
  const hasMisfit = notes.misfits.some(({ isExcused }) => !isExcused);
  const isPartial = patched.isPartial || hasMisfit;
  const { value, size, isBroken } = finish(patched.fields, shape, scope, true);
  const isJudged = sources.define.action !== 'template' && size <= room;
  const isValidated = isJudged && !isBroken && validator?.(value) === true;
  const inspection = isJudged
    ? inspect(value, shape, scope, isValidated)
    : { findings: [], openFormulas: [], patchFields: [] };
  let { findings } = inspection;
  if (isJudged && !isBroken && validator && !isValidated && findings.length === 0)
    findings = validatorFindings(validator);
  if (isPartial) findings = findings.filter(({ code }) => code !== 'missing-field');
  const hasFault = isPartial || isBroken || findings.length > 0 || notes.problems.some(isError);
  return {
    define: sources.define,
    patches: sources.patches,
    parent: sources.parent,
    isOrphan: sources.isOrphan,
    context,
    depth: sources.parent ? sources.parent.depth + 1 : 0,
    inheritance: hasMisfit ? { ...inheritance, isPartial: true } : inheritance,
    value,
    size,
    isSound: isJudged && !hasFault,
    notes: notesToKeep(notes),
    findings: toKeep(findings),
    openFormulas: toKeep(inspection.openFormulas),
    patchFields: toKeep(inspection.patchFields),
    problems: undefined,
    verdict: undefined,
  };
}

/** Whether a definition has an error of its own. One that is unsound through another's has not. */
export const isFaulty = ({ isSound, findings, notes }: Built) =>
  !isSound && (findings.length > 0 || notes.problems.some(isError));

/** Merges a definition again, this time keeping where each value came from. The notes are of its own layers. */
export function trace(built: Built): { origin: Origin; notes: Notes } {
  const [origin, notes] = [createOrigin(), createNotes()];
  const inherit = (link: Built | undefined): Merged | undefined =>
    link && applyOwnLayers(link, inherit(link.parent), built.context, createNotes(), origin);
  applyWildcards(
    applyOwnLayers(built, inherit(built.parent), built.context, notes, origin),
    built,
    built.context,
    notes,
    origin,
  );
  return { origin, notes };
}

/** Judges a layer's text alone, for one that has nothing to be laid on. */
export function proofread(layer: Layer, context: KindContext): Notes {
  const notes = createNotes();
  applyLayer({ fields: {}, isPartial: true }, layer, context, notes);
  return notes;
}
