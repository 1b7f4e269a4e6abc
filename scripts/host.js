// A static host on this machine, for `make serve`, the browser tests and the benchmark.
import { once } from "node:events";
import { createServer } from "node:http";
import compression from "compression";
import sirv from "sirv";

/**
 * @typedef {object} Host
 * @property {string} url Where the app is.
 * @property {string} root The folder being served. Set it to release another build.
 * @property {RegExp | null} stalled Requests that match get no answer.
 * @property {RegExp | null} missing Requests that match get a 404.
 * @property {string[]} requests Each request's method, URL and referrer.
 * @property {() => void} close
 */

/**
 * Serves `root` gzipped, under the path `folder`.
 * @param {string} root
 * @param {{ folder?: string, port?: number }} [options]
 * @returns {Promise<Host>}
 */
export async function startHost(root, { folder = "/", port = 0 } = {}) {
  const compress = compression({ threshold: 0 });
  const server = createServer((request, response) => {
    const url = request.url ?? "";
    host.requests.push(`${request.method} ${url} ${request.headers.referer ?? ""}`.trim());
    if (host.stalled?.test(url)) return;
    if (!url.startsWith(folder) || host.missing?.test(url)) return void response.writeHead(404).end();
    request.url = url.slice(folder.length - 1);
    request.headers["accept-encoding"] = request.headers["accept-encoding"]?.includes("gzip") ? "gzip" : "identity";
    compress(request, response, () => sirv(host.root, { dev: true, etag: true })(request, response));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  /** @type {Host} */
  const host = {
    url: `http://localhost:${server.address().port}${folder}`,
    root,
    stalled: null,
    missing: null,
    requests: [],
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
