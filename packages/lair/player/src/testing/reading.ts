import type { TemplateResult } from 'lit';

const isTemplate = (value: object): value is TemplateResult => 'strings' in value;

/** The values that a template would show, the nested ones too, with a space between each two. */
export function wordsIn(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number')
    return String(value).startsWith('data:') ? '' : String(value);
  if (typeof value !== 'object' || value === null) return '';
  if (Array.isArray(value)) return value.map(wordsIn).filter(Boolean).join(' ');
  if (isTemplate(value) || !('values' in value) || !Array.isArray(value.values))
    return isTemplate(value) ? wordsIn(value.values) : '';
  // A directive: `repeat` has items, a key and a template for each; `keyed` has a key and a template.
  const [items, content, each] = value.values as [
    unknown[],
    unknown,
    ((item: unknown, index: number) => unknown)?,
  ];
  return wordsIn(each ? items.map(each) : content);
}
