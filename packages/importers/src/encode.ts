/** Text as bytes, in the encoding that an earlier state of the file had, BOM included. */
export function encodeText(text: string, like: Uint8Array): Uint8Array {
  const isLittle = like[0] === 0xff && like[1] === 0xfe;
  if (!isLittle && !(like[0] === 0xfe && like[1] === 0xff))
    return new TextEncoder().encode(like[0] === 0xef && like[1] === 0xbb ? `\uFEFF${text}` : text);
  const marked = `\uFEFF${text}`;
  const view = new DataView(new ArrayBuffer(marked.length * 2));
  for (let index = 0; index < marked.length; index++)
    view.setUint16(index * 2, marked.charCodeAt(index), isLittle);
  return new Uint8Array(view.buffer);
}
