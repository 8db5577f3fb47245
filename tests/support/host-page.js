import { onTestFinished } from 'vitest';
import { files, listen, SITE_DIR, under } from './server.js';

/**
 * Someone else's page, which takes the game by script tag from a sub-path of a second origin.
 * `headers` is a function of that origin. Both servers close with the test.
 */
export async function hostPage(body, { decodeGzip, headers = () => ({}), script = 'semantle-game.js' } = {}) {
  const serve = files(SITE_DIR, { decodeGzip, headers: { 'Access-Control-Allow-Origin': '*' } });
  const cdn = await listen(under('/libs/v1', serve));
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>A blog</title>
    <link rel="icon" href="/favicon.ico"><script type="module" src="${cdn.url}libs/v1/${script}"></script>
    <main><h1>A post</h1>${body}</main></html>`;
  const blog = await listen((request, response) => {
    if (request.url === '/favicon.ico') return response.writeHead(204).end();
    response.writeHead(200, { 'Content-Type': 'text/html', ...headers(cdn.url) });
    const framed = '<iframe title="Game" sandbox="allow-scripts" src="/" width="700" height="800"></iframe>';
    return response.end(request.url === '/framed' ? framed : html);
  });
  onTestFinished(() => Promise.all([cdn.close(), blog.close()]));
  return { url: blog.url, cdn, packRequests: () => cdn.requests.filter((path) => path.includes('/pack/')) };
}
