/** Hands the player a file. */
export function download(name: string, data: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([typeof data === 'string' ? data : new Uint8Array(data)]));
  Object.assign(document.createElement('a'), {
    href,
    download: name.replace(/[^\p{L}\p{N}.-]+/gu, '-'),
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
