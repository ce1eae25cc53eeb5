// A patch in a field, such as a placement's `with`. It is kept as a patch, and laid on its definition by whoever needs that.
import { shapeOfUse, shapeWithin, type Shape } from '../shapes.ts';
import { BROKEN, isFields, own } from '../values.ts';
import { readPlugin } from './names.ts';
import { wrongType } from './plain.ts';
import { isError } from '../problems.ts';
import { createNotes, hasOperator, refuse, type Writing } from './writing.ts';

/** An item's id as it is, or a plugin's full name. */
function qualifyItemName(name: string, item: Shape, writing: Writing): string {
  const plugin = item.is === 'plugin' ? readPlugin(name, item, writing) : BROKEN;
  return plugin !== BROKEN && plugin.name.includes(':') ? plugin.name : name;
}

function qualifyOperand(operator: string, operand: unknown, shape: Shape, writing: Writing): unknown {
  const item = shape.inner ?? shape;
  if (operator !== '$edit') return qualify(operand, shape, writing);
  const edits = Object.entries(operand as object).map(([name, patch]) => {
    const plugin = item.is === 'plugin' ? readPlugin(name, item, writing) : BROKEN;
    const edited = plugin === BROKEN ? item : shapeOfUse(item, plugin);
    return [qualifyItemName(name, item, writing), qualify(patch, edited, writing)];
  });
  return Object.fromEntries(edits);
}

/** What a pack wrote, with each name in it made full and nothing else changed. */
function qualify(written: unknown, declared: Shape | undefined, writing: Writing): unknown {
  if (!declared || written === null) return written;
  if (isFields(written) && hasOperator(written))
    return Object.fromEntries(
      Object.entries(written).map(([key, operand]) => [key, qualifyOperand(key, operand, declared, writing)]),
    );
  if (Array.isArray(written)) return written.map((item) => qualify(item, declared.inner, writing));
  if (declared.is === 'list') return qualify(written, declared.inner, writing);
  if (declared.is === 'plugin' && typeof written === 'string')
    return qualifyItemName(written, declared, writing);
  if (!isFields(written)) {
    const isName = declared.is === 'reference' || declared.is === 'formula' || declared.is === 'asset';
    const full = isName ? writing.replace(undefined, written, declared, writing) : BROKEN;
    return full === BROKEN ? written : full;
  }
  const use = own(written, 'use');
  const plugin =
    declared.is === 'plugin' && typeof use === 'string' ? readPlugin(use, declared, writing) : BROKEN;
  const shape = plugin === BROKEN ? declared : shapeOfUse(declared, plugin);
  const entries = Object.entries(written).map(([key, part]) =>
    key === 'use' && plugin !== BROKEN
      ? [key, plugin.name]
      : [qualify(key, shape.keys, writing), qualify(part, shapeWithin(shape, key), writing)],
  );
  return Object.fromEntries(entries);
}

/** Checks all of a patch that can be judged without what it patches, and makes its names full. */
export function readPatch(written: unknown, patched: Shape, writing: Writing): unknown {
  if (!isFields(written)) return refuse(writing, wrongType(written, patched, writing.path));
  const { problems } = writing.notes;
  const before = problems.length;
  writing.merge({}, written, patched, { ...writing, isBlind: true });
  if (problems.slice(before).some(isError)) return BROKEN;
  return qualify(written, patched, { ...writing, notes: createNotes() });
}
