import { createRequire } from 'node:module';
import type { Workplace } from './command.ts';

/** Starts a Verdaccio on loopback with no uplinks, and logs a workplace's npm in to it. */
export async function startRegistry(place: Workplace): Promise<string> {
  const config = {
    self_path: place.at('registry/config.yaml'),
    storage: place.at('registry/storage'),
    // It hashes the password for every request, so the hash is the cheapest that bcrypt has.
    auth: { htpasswd: { file: place.at('registry/users'), algorithm: 'bcrypt', rounds: 4 } },
    uplinks: {},
    packages: { '**': { access: '$all', publish: '$authenticated' } },
    middlewares: { audit: { enabled: false } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  };
  place.write({
    'registry/serve.cjs': `require(${JSON.stringify(createRequire(import.meta.url).resolve('verdaccio'))})
      .runServer(${JSON.stringify(config)})
      .then((server) => server.listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port + '/')));`,
  });
  const url = await place.serve(['registry/serve.cjs']);
  const response = await fetch(`${url}-/user/org.couchdb.user:modder`, {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'modder', password: 'only-for-this-test' }),
  });
  const { token } = (await response.json()) as { token: string };
  place.write({ npmrc: `${url.replace('http:', '')}:_authToken=${token}\n` });
  const withoutNpm = Object.entries(place.env).filter(([name]) => !/^npm_config_/i.test(name));
  place.env = {
    ...Object.fromEntries(withoutNpm),
    npm_config_userconfig: place.at('npmrc'),
    npm_config_cache: place.at('npm-cache'),
    npm_config_noproxy: '127.0.0.1',
    npm_config_update_notifier: 'false',
  };
  return url;
}
