declare module 'virtual:lairsmith-packs' {
  /** The packs that the Vite plugin was given, after the shipped ones that they require. */
  export const sources: { label: string; files: ReadonlyMap<string, Uint8Array> }[];
}
