import type { Workplace } from '../../cli/testing/command.ts';

const HOST = `
const types = { html: 'text/html', js: 'text/javascript', css: 'text/css', svg: 'image/svg+xml', wasm: 'application/wasm' };
const server = require('http').createServer(({ url }, response) => {
  const file = process.argv[1] + new URL(url, 'http://host').pathname.replace(/\\/$/, '/index.html');
  const headers = { 'content-type': types[file.split('.').pop()] ?? 'application/octet-stream', 'access-control-allow-origin': '*' };
  require('fs').readFile(file, (error, bytes) => response.writeHead(error ? 404 : 200, headers).end(bytes));
});
server.listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port + '/'));`;

/** Serves a workplace's folder as a host that knows nothing of the game would, and gives its address. */
export const staticHost = (place: Workplace, folder: string): Promise<string> =>
  place.serve(['-e', HOST, folder]);
