/**
 * An id made from any words. One that would not start with a letter gets `prefix` in front, or without a prefix
 * loses its start. Words with no Latin letter or digit give `fallback`.
 */
export function idFrom(words: string, prefix = '', fallback = prefix): string {
  const plain = words.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  const id = plain.replaceAll(/[^a-z0-9_]+/g, '-').replaceAll(/^-|-$/g, '');
  if (/^[a-z]/.test(id)) return id;
  return (prefix && id ? `${prefix}-${id}` : id.replace(/^[^a-z]+/, '')) || fallback;
}
