// A static host that keeps the built site in a sub-folder, and can be stopped or made to misbehave.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const FOLDER = '/trips/igroteka/';
export const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.webp': 'image/webp',
  '.webmanifest': 'application/manifest+json',
};

export class Host {
  /** The folder that is served. */
  root = process.env.IGROTEKA_SITE ?? 'dist';
  /** Given a path within the site and the response, returns true if it has answered. */
  intercept = () => false;
  /** Requests for anything that the site doesn't have. */
  strays = [];
  /** Caching every file is the dearest part of a visit, so the service worker is served only after this. */
  allowCaching;
  #cachingAllowed = new Promise((resolve) => {
    this.allowCaching = resolve;
  });
  #port = 0;
  #server = createServer((request, response) => this.#answer(request, response));

  get url() {
    return `http://localhost:${this.#port}${FOLDER}`;
  }

  async start() {
    await new Promise((listening) => this.#server.listen(this.#port, '127.0.0.1', listening));
    this.#port = this.#server.address().port;
  }

  async stop() {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const path = pathname.slice(FOLDER.length) || 'index.html';
    if (path === 'sw.js') await this.#cachingAllowed;
    if (this.intercept(path, response)) return;
    const body = pathname.startsWith(FOLDER) && (await readFile(join(this.root, path)).catch(() => null));
    if (!body) this.strays.push(pathname);
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' });
    response.end(body || 'Not found');
  }
}
