import { once } from 'node:events';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { webRuntime } from './paths.mjs';

const mediaTypes = { '.css': 'text/css', '.html': 'text/html', '.js': 'text/javascript', '': 'text/html' };

/** Serves files from memory on the loopback address, with an event stream at /events. */
class TestServer {
  /** By path with no leading slash: bytes, or a function that is given the response. */
  files = new Map([['', '<!doctype html><title>Test</title>']]);
  requests = [];
  /** While true, every connection is dropped. */
  down = false;
  #events = [];
  #streams = new Set();
  #http = createServer((request, response) => this.#answer(request, response));

  async start(t) {
    await once(this.#http.listen(0, '127.0.0.1'), 'listening');
    this.port = this.#http.address().port;
    this.url = `http://127.0.0.1:${this.port}/`;
    t.after(() => this.#http.close().closeAllConnections());
    return this;
  }

  addFolder(folder, prefix = '') {
    for (const path of readdirSync(folder, { recursive: true })) {
      if (statSync(join(folder, path)).isFile()) this.files.set(prefix + path, readFileSync(join(folder, path)));
    }
    return this;
  }

  /** The packages and patches asked for since the last call. */
  takeDownloads() {
    return this.requests.splice(0).filter((path) => /\.(package|patch|zst|gz)$/.test(path));
  }

  announce(event) {
    this.#events.push(`id: ${this.#events.length + 1}\ndata: ${JSON.stringify(event)}\n\n`);
    for (const stream of this.#streams) stream.write(this.#events.at(-1));
  }

  async waitForListener() {
    if (this.#streams.size === 0) await once(this.#http, 'listener');
  }

  dropListeners() {
    for (const stream of this.#streams) stream.end();
    this.#streams.clear();
  }

  #answer(request, response) {
    if (this.down) return request.socket.destroy();
    const path = decodeURIComponent(new URL(request.url, this.url).pathname.slice(1));
    const file = this.files.get(path);
    this.requests.push(path);
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (path === 'events') return this.#stream(request, response);
    if (typeof file === 'function') return file(response);
    response.statusCode = file === undefined ? 404 : 200;
    response.setHeader('Content-Type', mediaTypes[extname(path)] ?? 'application/octet-stream');
    return response.end(file);
  }

  #stream(request, response) {
    const lastSeen = Number(request.headers['last-event-id'] ?? this.#events.length);
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    response.write(`retry: 20\n\n${this.#events.slice(lastSeen).join('')}`);
    this.#streams.add(response);
    this.#http.emit('listener');
  }
}

/** Starts a server that stops when the test ends. */
export const startServer = (t) => new TestServer().start(t);

/** A server with an empty page, and the runtime's modules below /kiln/. */
export const startSite = async (t) => (await startServer(t)).addFolder(join(webRuntime, 'src'), 'kiln/');
