import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SITE_DIR = process.env.SITE_DIR ?? `${ROOT}dist`;

/** Starts a server on loopback. `requests` lists the paths that it was asked for. */
export async function listen(handler) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    handler(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    requests,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}

/** A static host. `decodeGzip` makes it label .gz files so that the browser decodes them. */
export function files(folder, { decodeGzip = false, headers = {} } = {}) {
  const serve = sirv(folder, { dev: true });
  return (request, response) => {
    const writeHead = response.writeHead.bind(response);
    response.writeHead = (status, { 'Content-Encoding': encoding, ...rest } = {}) =>
      writeHead(status, {
        ...rest,
        ...headers,
        ...(decodeGzip && encoding && { 'Content-Encoding': encoding }),
      });
    serve(request, response);
  };
}

/** Serves `handler` below a path, and nothing elsewhere. */
export const under = (path, handler) => (request, response) => {
  if (!request.url.startsWith(`${path}/`)) return response.writeHead(404).end();
  request.url = request.url.slice(path.length);
  return handler(request, response);
};
