import type { Role } from '../fields.ts';
import type { PluginDeclaration } from '../kind.ts';
import { leavesPack } from '../packs/paths.ts';
import type { Fault } from '../problems.ts';
import { declaredPacks, fold, pluginsFor, type PackScope, type Scope } from '../scope.ts';
import type { Shape } from '../shapes.ts';
import { didYouMean } from '../suggest.ts';
import { BROKEN, own, quote } from '../values.ts';
import { vocabularyOf } from '../vocabulary.ts';
import { ID } from './plain.ts';
import { refuse, type Writing } from './writing.ts';

/** One sort of role. */
export type RoleOf<Is> = Extract<Role, { is: Is }>;

/** The pack of a full id. */
export const packOf = (id: string) => id.slice(0, Math.max(0, id.indexOf(':')));

/** What a name in a pack's text stands for. */
export type Resolved =
  | { is: 'found'; id: string; warning?: Fault }
  | { is: 'absent'; id: string }
  | { is: 'refused'; fault: Fault };

function followRenames(scope: Scope, kind: string, id: string): Resolved {
  const pack = packOf(id);
  const renames = own(scope.packs.get(pack)?.manifest.renamed, kind);
  if (!renames) return { is: 'found', id };
  const passed = new Set([id.slice(pack.length + 1)]);
  for (const name of passed) passed.add((own(renames, name) as string | undefined) ?? name);
  if (passed.size === 1) return { is: 'found', id };
  const latest = `${pack}:${[...passed].at(-1)}`;
  const message = `"${id}" has been renamed.`;
  return {
    is: 'found',
    id: latest,
    warning: { severity: 'warning', code: 'renamed', message, hint: `Write "${latest}".` },
  };
}

/** Makes a name full, as the text of this pack means it. */
export function resolveName(scope: Scope, { manifest }: PackScope, kind: string, name: string): Resolved {
  const pack = packOf(name);
  if (pack === '') return followRenames(scope, kind, `${manifest.id}:${name}`);
  if (scope.isLenient) return followRenames(scope, kind, name);
  const isOptional = Object.hasOwn(manifest.optional, pack);
  if (isOptional && !scope.packs.has(pack)) return { is: 'absent', id: name };
  if (isOptional || pack === manifest.id || Object.hasOwn(manifest.requires, pack))
    return followRenames(scope, kind, name);
  const message = `${quote(name)} names the pack ${quote(pack)}, which "${manifest.id}" does not depend on.`;
  const hint = () =>
    (!scope.packs.has(pack) && didYouMean(pack, [manifest.id, ...declaredPacks(manifest)])) ||
    `Add ${quote(pack)} to "requires" or "optional" in pack.json.`;
  return { is: 'refused', fault: { code: 'undeclared-dependency', message, hint } };
}

/** The fault of naming an absent optional pack where nothing can be left out. */
export const absentFault = (id: string): Fault => ({
  code: 'unknown-reference',
  message: `${quote(id)} belongs to an optional pack that is not loaded.`,
  hint: `Only patches and list items wait for an optional pack. Move "${packOf(id)}" to "requires".`,
});

function readName(name: string, kind: string, writing: Writing): string | typeof BROKEN {
  const resolved = resolveName(writing.scope, writing.pack, kind, name);
  if (resolved.is === 'refused') return refuse(writing, resolved.fault);
  if (resolved.is === 'absent') {
    if (!writing.absent) return refuse(writing, absentFault(name));
    writing.absent.push(name);
    return BROKEN;
  }
  if (resolved.warning) refuse(writing, resolved.warning);
  return resolved.id;
}

/** Notes a name, to be checked once all definitions are known. */
export function mention(value: string, shape: Shape, { notes, layer, path }: Writing, isWord = false): void {
  const isLoose = path.includes('$remove');
  notes.mentions.push({ layer, path: [...path], shape, value, isWord, isLoose, onKey: false });
}

/** Notes a word, if its field has a vocabulary to hold it against. */
export function readWord(word: string, shape: Shape, writing: Writing): string {
  const vocabulary = vocabularyOf(shape);
  if (vocabulary && !vocabulary.builtIn.includes(word)) mention(word, shape, writing, true);
  return word;
}

/** Makes a reference full, and notes it. */
export function readReference(name: string, shape: Shape, writing: Writing): unknown {
  const { kind, byTag, orKinds = [] } = shape.role as RoleOf<'reference'>;
  const isTag = name.startsWith('#');
  if (isTag && !(byTag && ID.test(name.slice(1)))) {
    const message = byTag ? `${quote(name)} is not a tag.` : `This field takes one id of ${kind}, not a tag.`;
    return refuse(writing, { code: 'invalid-value', message });
  }
  const isRenamed = (other: string) => 'warning' in resolveName(writing.scope, writing.pack, other, name);
  const id = isTag ? name : readName(name, orKinds.find(isRenamed) ?? kind, writing);
  if (id !== BROKEN) mention(id, shape, writing);
  return id;
}

/** Makes a key that is a reference full. One that is refused, or is of an absent optional pack, gives nothing. */
export function readKey(key: string, shape: Shape, writing: Writing): string | undefined {
  const id = readReference(key, shape, { ...writing, path: [...writing.path, key], absent: [] });
  if (typeof id !== 'string') return undefined;
  writing.notes.mentions.at(-1)!.onKey = true;
  return id;
}

/** The names a plugin may go by in this pack's text: a built-in's first. */
export const pluginNames = (name: string, { manifest }: PackScope) =>
  name.includes(':') ? [name] : [name.toUpperCase(), `${manifest.id}:${name}`];

/** Finds the plugin of a use. */
export function readPlugin(name: string, shape: Shape, writing: Writing): PluginDeclaration | typeof BROKEN {
  const { family } = shape.role as RoleOf<'plugin'>;
  const plugins = pluginsFor(writing.scope, shape);
  const builtIn = name.includes(':') ? undefined : plugins?.get(name.toUpperCase());
  const ownName = `${writing.pack.manifest.id}:${name}`;
  if (builtIn?.yieldsToPacks && plugins?.has(ownName)) return plugins.get(ownName)!;
  if (builtIn && plugins?.has(ownName))
    refuse(writing, {
      severity: 'warning',
      code: 'shadowed-plugin',
      message: `${quote(name)} is the built-in ${family} ${builtIn.name} here, not this pack's own.`,
      hint: `Write "${ownName}" for your own, or "${builtIn.name}" for the built-in.`,
    });
  if (builtIn) return builtIn;
  const id = readName(name, '', writing);
  if (id === BROKEN) return BROKEN;
  const plugin = plugins?.get(id);
  if (plugin) return plugin;
  if (writing.scope.unscripted.has(packOf(id)) || !writing.scope.packs.has(packOf(id))) return BROKEN;
  const names = [...(plugins?.keys() ?? [])];
  const hint = () => didYouMean(name, names) ?? `There are: ${names.join(', ')}.`;
  return refuse(writing, {
    code: `unknown-${family}`,
    message: `No ${family} is named ${quote(name)}.`,
    hint,
  });
}

/** Makes a file's path the key of its asset. */
export function readAsset(written: string, shape: Shape, writing: Writing): unknown {
  const { extensions } = shape.role as RoleOf<'asset'>;
  const { assets, foldedAssets, manifest } = writing.pack;
  if (leavesPack(written)) {
    const hint = 'Put the file in assets/, and name it from there: "assets/…".';
    return refuse(writing, {
      code: 'unsafe-path',
      message: `${quote(written)} is not inside this pack.`,
      hint,
    });
  }
  const path = written.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
  const endings = extensions.map((extension) => extension.replace(/^\.?/, '.'));
  if (!endings.some((ending) => fold(path).endsWith(ending)))
    return refuse(writing, {
      code: 'invalid-value',
      message: `${quote(written)} must end in ${endings.join(' or ')}.`,
    });
  const found = assets.has(path) ? path : foldedAssets.get(fold(path));
  if (found === undefined) {
    if (writing.scope.isLenient) return `${manifest.id}:${path}`;
    const hint = () => didYouMean(assets.has(`assets/${path}`) ? `Assets/${path}` : path, assets);
    return refuse(writing, {
      code: 'unknown-reference',
      message: `This pack has no file ${quote(path)}.`,
      hint,
    });
  }
  if (found !== path) {
    const message = `The file is named ${quote(found)}, which differs in letter case or Unicode form.`;
    refuse(writing, { severity: 'warning', code: 'asset-name', message });
  }
  return `${manifest.id}:${found}`;
}
