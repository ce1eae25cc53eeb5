import type { IncomingMessage } from 'node:http';
import { HttpError } from './http-error.ts';

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** Refuses a request that another site makes, by its own name or by pointing that name at this machine. */
export function checkOrigin({ headers }: IncomingMessage): void {
  const { host = '', origin } = headers;
  if (!LOOPBACK.test(host)) throw new HttpError(403, 'This server answers only as localhost.');
  const isOtherSite = ['cross-site', 'same-site'].includes(String(headers['sec-fetch-site']));
  const isLink = headers['sec-fetch-dest'] === 'document';
  if ((origin !== undefined && origin !== `http://${host}`) || (isOtherSite && !isLink)) {
    throw new HttpError(403, 'This server answers only its own pages.');
  }
}
