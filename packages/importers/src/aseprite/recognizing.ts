/** Whether a file is Aseprite's own, or the JSON of a sheet. Its keys are looked for as text, so that a damaged one counts. */
export const isSheetFile = (name: string, text: string): boolean =>
  /\.ase(prite)?$/i.test(name) ||
  (/\.json$/i.test(name) &&
    /"frames"\s*:/.test(text) &&
    /"(spriteSourceSize|sourceSize|frameTags|rotated)"\s*:|aseprite\.org/.test(text));
