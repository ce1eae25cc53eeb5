import { expect } from '@playwright/test';
import { test as base } from './coverage.ts';
import { DevServer, type Files } from './dev-server.ts';

interface Fixtures {
  /** Starts `lairsmith dev` on a pack of these files. The editor is at its `url`, the player at `play/`. */
  serve: (files?: Files) => Promise<DevServer>;
}

/** Playwright's `test`, with dev servers. An uncaught error in any page fails the test. */
export const test = base.extend<Fixtures>({
  serve: async ({ context }, use) => {
    const servers: DevServer[] = [];
    const errors: string[] = [];
    context.on('weberror', (event) => errors.push(event.error().stack ?? event.error().message));
    await use(async (files) => {
      const server = new DevServer(files);
      servers.push(server);
      await server.start();
      return server;
    });
    await Promise.all(servers.map((server) => server.dispose()));
    expect(errors).toEqual([]);
  },
});

export { expect };
