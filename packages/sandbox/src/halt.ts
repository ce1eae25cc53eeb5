/** What a script threw, or the limit that it broke. */
export class Halt extends Error {
  /** The sandbox's stack, when it could still give one. */
  readonly frames: string;

  constructor(message: string, frames = '') {
    super(message);
    this.frames = frames;
  }
}
