/** Whether two files hold the same, where no bytes means no file. */
export const sameBytes = (a: Uint8Array | undefined, b: Uint8Array | undefined): boolean =>
  a === b || (!!a && a.length === b?.length && a.every((byte, at) => byte === b[at]));

/** Bytes as base64. */
export function toBase64(bytes: Uint8Array): string {
  const chunk = 0x8000;
  let binary = '';
  for (let at = 0; at < bytes.length; at += chunk)
    // A spread would walk an iterator, which takes several times as long.
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + chunk)) as string;
  return btoa(binary);
}

/** Base64, in its plain or its URL alphabet, as bytes. Throws on anything else. */
export function fromBase64(text: string): Uint8Array {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
