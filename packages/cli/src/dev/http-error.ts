/** A request that is not carried out: an HTTP status, and the reason in words for the user. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}
