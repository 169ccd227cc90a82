// Storage and files for browser tests: planting records, filling the quota, picking and downloading.

import { readFileSync } from 'node:fs';
import { visitNeighbour } from './builds.js';

/** One of the samples in records/tests/samples. */
export const sample = (path) => readFileSync(`records/tests/samples/${path}`);

export const alert = (page, words) => page.getByRole('alert').filter({ hasText: words });

/** Stores values before the app has ever run. */
export async function plant(page, host, values) {
  await visitNeighbour(page, host);
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values)) localStorage.setItem(`igroteka:${key}`, value);
  }, values);
}

/** All that the app has stored, by key, but for the briefs, which it makes afresh from the saves. */
export const everything = (page) =>
  page.evaluate(() => {
    const ours = Object.entries(localStorage).filter(
      ([key]) => key.startsWith('igroteka:') && key !== 'igroteka:briefs',
    );
    return Object.fromEntries(ours.map(([key, value]) => [key.slice('igroteka:'.length), value]));
  });

/** Uses up the origin's real quota, as another site might, but for `spare` characters. */
export const fillStorage = (page, spare = 0) =>
  page.evaluate((spare) => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {}
    }
    localStorage.setItem('filler', filler.slice(spare));
  }, spare);

export const makeRoom = (page) => page.evaluate(() => localStorage.removeItem('filler'));

export const forbidStorage = (page) =>
  page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  });

/** The text of the file that a button gives. */
export async function exported(page, name = 'Save to a file') {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Gives a file to the picker that is on show. */
export const pick = (page, name, contents) =>
  page
    .locator('.picker input')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) });
