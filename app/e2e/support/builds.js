// The built site's files, a later build made from them, and what the browser has cached.

import { createHash } from 'node:crypto';
import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';

const hash = (text) => createHash('sha256').update(text).digest('base64');

export async function siteFiles(root) {
  const entries = await readdir(root, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return files.map((file) => relative(root, join(file.parentPath, file.name)).replaceAll(sep, '/')).sort();
}

/** Copies the site to `folder` as a build with this id, in which `edit` has changed one text file. */
export async function deriveBuild(root, folder, id, path, edit) {
  await cp(root, folder, { recursive: true });
  const before = await readFile(join(root, path), 'utf8');
  const after = edit(before);
  const worker = await readFile(join(root, 'sw.js'), 'utf8');
  await writeFile(join(folder, path), after);
  await writeFile(
    join(folder, 'sw.js'),
    worker.replace(hash(before), hash(after)).replace(/"id": ".*"/, `"id": "${id}"`),
  );
  return folder;
}

/** The page with a loader that throws, and a policy that still lets it run. */
export function breakLoader(html) {
  const [, loader] = html.match(/<script type="module">(.*?)<\/script>/s);
  const broken = loader.replace('await __trunkInitializer(', 'await noSuchFunction(');
  return html.replace(loader, () => broken).replace(hash(loader), hash(broken));
}

export const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Everything in every cache, by its path in the site. */
export const cachedFiles = (page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(opened.map((cache) => cache.keys()))).flat();
    return requests.map(({ url }) => url.replace(new URL('./', location.href).href, '') || 'index.html').sort();
  });

/** What the page hears when the user comes back to it. */
export const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Puts the page out of sight, as locking the phone does, or brings it back. */
export const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperties(document, {
      hidden: { value: hidden, configurable: true },
      visibilityState: { value: hidden ? 'hidden' : 'visible', configurable: true },
    });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** Opens another page of the host's origin, to set the scene before the app has ever run. */
export async function visitNeighbour(page, host) {
  const body = `<link rel="icon" href="${host.url}icons/icon.svg">`;
  const address = new URL('/neighbour', host.url).href;
  await page.route(address, (route) => route.fulfill({ contentType: 'text/html', body }), { times: 1 });
  await page.goto(address);
}
