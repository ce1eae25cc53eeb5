import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CHANGED, rewritesEvent } from './change-event.ts';
import { checkOrigin } from './guard.ts';
import { HttpError } from './http-error.ts';
import { route, type Site } from './routes.ts';
import { watchPacks } from './watch.ts';

const POLICY = 'Content-Security-Policy';
const HEADERS = {
  [POLICY]: "frame-ancestors 'none'; object-src 'none'; base-uri 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

/** Serves the editor, the player and the packs on loopback. Rejects when the port cannot be had. */
export async function startServer(site: Site, port: number): Promise<{ url: string; close(): void }> {
  const listeners = new Map<ServerResponse, { takesRewrites: boolean }>();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    checkOrigin(request);
    if (!URL.canParse(`http://localhost${request.url}`)) throw new HttpError(400, 'That is no address.');
    const url = new URL(`http://localhost${request.url}`);
    if (url.pathname === '/api/changes') {
      response.writeHead(200, { ...HEADERS, 'Content-Type': 'text/event-stream' }).write('retry: 1000\n\n');
      listeners.set(response, { takesRewrites: url.searchParams.has('rewrites') });
      response.on('close', () => listeners.delete(response));
    } else if (url.pathname === '/play') {
      response.writeHead(308, { Location: '/play/' }).end();
    } else {
      const { type, body, lasting, version, policy } = await route(site, request, url);
      const caching = lasting && { 'Cache-Control': 'max-age=31536000, immutable' };
      const tag = version === undefined ? undefined : { 'Cache-Control': 'no-cache', ETag: `"${version}"` };
      const strictness = policy && { [POLICY]: `${HEADERS[POLICY]}; ${policy}` };
      const headers = { ...HEADERS, ...caching, ...tag, ...strictness, 'Content-Type': type };
      if (tag && request.headers['if-none-match'] === tag.ETag) response.writeHead(304, headers).end();
      else response.writeHead(200, headers).end(body);
    }
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      const status = error instanceof HttpError ? error.status : 500;
      response.writeHead(status, { ...HEADERS, 'Content-Type': 'text/plain; charset=utf-8' });
      response.end(error instanceof Error ? error.message : String(error));
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  const stopWatching = watchPacks(site.packs, (packs, before) => {
    const event = rewritesEvent(packs, before) ?? CHANGED;
    for (const [listener, { takesRewrites }] of listeners) listener.write(takesRewrites ? event : CHANGED);
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close() {
      stopWatching();
      server.close().closeAllConnections();
    },
  };
}
