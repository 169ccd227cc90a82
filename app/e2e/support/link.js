// A slow link between the browser and a host that gzips. The page and its service worker share it, as on a phone.

import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { siteFiles } from './builds.js';
import { TYPES } from './host.js';

const TICK_MS = 10;
const HEADER_BYTES = 200;

/** Each answer starts `delay` ms late, and those under way share the link evenly. Returns what ends the link. */
export async function serveSlowly(host, { bitsPerSecond, delay }) {
  const paths = await siteFiles(host.root);
  const bodies = new Map(paths.map((path) => [path, gzipSync(readFileSync(join(host.root, path)), { level: 9 })]));
  const sending = new Set();
  host.intercept = (path, response) => {
    if (!bodies.has(path)) return false;
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip', 'cache-control': 'max-age=600' });
    setTimeout(() => sending.add({ response, body: bodies.get(path), sent: -HEADER_BYTES }), delay);
    return true;
  };

  let last = performance.now();
  const ticks = setInterval(() => {
    const now = performance.now();
    let room = ((now - last) / 1000) * (bitsPerSecond / 8);
    last = now;
    const left = ({ body, sent }) => body.length - sent;
    // The shortest go first, so that what they don't need goes to the others.
    [...sending]
      .sort((one, other) => left(one) - left(other))
      .forEach((answer, index, all) => {
        const bytes = Math.min(left(answer), Math.floor(room / (all.length - index)));
        answer.response.write(answer.body.subarray(Math.max(answer.sent, 0), Math.max(answer.sent + bytes, 0)));
        [answer.sent, room] = [answer.sent + bytes, room - bytes];
        if (left(answer) > 0 && !answer.response.destroyed) return;
        answer.response.end();
        sending.delete(answer);
      });
  }, TICK_MS);
  return () => clearInterval(ticks);
}
