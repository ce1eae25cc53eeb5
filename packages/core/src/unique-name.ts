/** A name that no other tab makes. */
export const uniqueName = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');
