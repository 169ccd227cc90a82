import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cachedFiles, cacheNames, comeBack, siteFiles, visitNeighbour } from './support/builds.js';
import { CONTROLS } from './support/tapper.js';
import { expect, expectCaching, offlineReady, screen, test } from './support/test.js';

/** No first screen asks for this, so only the cache does. */
const FAR_FILE = 'rules/ru.json';

const status = (page, name) => expectCaching(page.locator('html')).toHaveAttribute('data-offline', name);
/** All but the worker itself, and the pictures that only the browser's install sheet shows. */
const wanted = async (host) => (await siteFiles(host.root)).filter((path) => !/^(sw\.js$|manifest\/)/.test(path));

/** The browser's own cache too, from which the app would mend its copy. */
async function wipe(page) {
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

/** Makes the host answer one path its own way. */
function misserve(host, file, answer) {
  host.intercept = (path, response) => {
    if (path === file) answer(response);
    return path === file;
  };
}

function mend(host) {
  host.intercept = () => false;
}

async function opensWithoutHost(page, host) {
  await host.stop();
  await page.goto('about:blank');
  await page.goto('./');
  await expect(screen(page, 'catalog')).toBeVisible();
  await offlineReady(page);
}

test.beforeEach(({ host }) => host.allowCaching());

test('the ready sign waits for the last file, and then the whole site is cached', async ({ page, host }) => {
  const asked = new Promise((resolve) => misserve(host, FAR_FILE, resolve));
  await page.goto('./');
  const response = await asked;
  await expectCaching(page.getByRole('link', { name: /Saving for offline\W+9\d%/ })).toBeVisible();
  await status(page, 'loading');

  response.end(await readFile(join(host.root, FAR_FILE)));
  await offlineReady(page);
  expect(await cachedFiles(page)).toEqual(await wanted(host));
  await expect(page.getByRole('link', { name: 'Ready offline', exact: true })).toBeVisible();
});

test('a slow first visit says what this is, shows how far it has got, and fetches the app once', async ({
  page,
  host,
}) => {
  const file = (await siteFiles(host.root)).find((path) => /^app.*wasm$/.test(path));
  const wasm = await readFile(join(host.root, file));
  const asked = new Promise((resolve) => misserve(host, file, resolve));
  await page.goto('./', { waitUntil: 'commit' });
  const response = await asked;
  response.writeHead(200, { 'content-type': 'application/wasm', 'cache-control': 'max-age=0', etag: '"1"' });
  response.write(wasm.subarray(0, wasm.length / 2));
  await expect(page.getByText('The games download once')).toBeVisible();
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\.(49|5)/);
  await expect(page.getByText('Not starting?')).toBeHidden();

  // A second request for it would never be answered.
  response.end(wasm.subarray(wasm.length / 2));
  await expect(screen(page, 'catalog')).toBeVisible();
  await offlineReady(page);
});

test('a first visit has a catalogue before the app, and a tap on it is honoured', async ({ page, host }) => {
  const file = (await siteFiles(host.root)).find((path) => /^app.*wasm$/.test(path));
  const names = () => page.locator('.tile b').filter({ visible: true });
  const asked = new Promise((resolve) => misserve(host, file, resolve));
  await page.goto('./', { waitUntil: 'commit' });
  await page.getByRole('link', { name: /^Town Mafia/ }).tap();
  await page.getByRole('link', { name: /^Durak/ }).tap();
  await expect(page.getByRole('link', { name: /^Durak/ })).toContainText('Opening');
  const early = await names().allTextContents();
  (await asked).end(await readFile(join(host.root, file)));
  await expect(screen(page, 'setup').getByRole('heading', { level: 1 })).toHaveText('Durak');
  await page.goBack();
  await expect(screen(page, 'catalog')).toBeVisible();
  await expect(names()).toHaveText(early);

  // Somebody who has been here may have a catalogue of their own, so they wait for it.
  await page.getByRole('button', { name: 'Children', exact: true }).click();
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.addInitScript(() => {
    WebAssembly.instantiate = WebAssembly.instantiateStreaming = () => new Promise(() => {});
  });
  await page.reload({ waitUntil: 'commit' });
  await expect(page.getByText('Table games in one phone')).toBeVisible();
  await expect(page.locator('.tile')).toHaveCount(0);
});

test('a download cut at one file caches nothing, and starts again when the network is back', async ({ page, host }) => {
  misserve(host, FAR_FILE, (response) => response.write('{', () => response.destroy()));
  await page.goto('./');
  await expectCaching(page.getByRole('link', { name: 'Not ready offline' })).toBeVisible();
  expect(await cachedFiles(page)).toEqual([]);

  mend(host);
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await status(page, /loading|ready/);
  await offlineReady(page);
  await opensWithoutHost(page, host);
});

test('a login page served in place of a file is not cached, and the app tries again unasked', async ({
  page,
  host,
}) => {
  misserve(host, FAR_FILE, (response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Wi-Fi</h1>'),
  );
  await page.goto('./');
  await status(page, 'failed');
  expect(await cachedFiles(page)).toEqual([]);

  mend(host);
  await status(page, 'ready');
  expect(await cachedFiles(page)).toEqual(await wanted(host));
});

test('a host that redirects index.html to the folder works offline by both addresses', async ({ page, host }) => {
  host.intercept = (_, response) =>
    response.req.url.endsWith('/index.html') && response.writeHead(308, { location: './' }).end();
  await page.goto('./index.html');
  await offlineReady(page);
  await opensWithoutHost(page, host);
  await page.goto('./index.html?from=chat#/settings');
  await expect(screen(page, 'settings')).toBeVisible();
});

test('a wiped cache takes the ready sign down until it is mended', async ({ page, host }) => {
  await page.goto('./');
  await offlineReady(page);
  await wipe(page);
  const asked = new Promise((resolve) => misserve(host, FAR_FILE, resolve));
  await comeBack(page);
  const response = await asked;
  await status(page, 'loading');
  response.writeHead(503).end();
  await status(page, 'failed');

  mend(host);
  await page.reload();
  await offlineReady(page);
  expect(await cachedFiles(page)).toEqual(await wanted(host));
});

test('a signal too weak to answer does not hold up the app or its ready sign', async ({ page, host }) => {
  await page.goto('./');
  await offlineReady(page);
  const checking = new Promise((resolve) => {
    host.intercept = (path) => {
      if (path === 'sw.js') resolve();
      return true;
    };
  });
  await comeBack(page);
  await checking;
  await page.reload();
  await expect(screen(page, 'catalog')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-offline', 'ready');
});

test('the caches of other sites on the origin are left alone', async ({ page, host }) => {
  const theirs = ['blog-v1', `igroteka:${new URL('../', host.url)}:a`, `igroteka:${host.url}beta/:b`];
  await visitNeighbour(page, host);
  await page.evaluate(async (names) => {
    for (const name of names) await (await caches.open(name)).put('../', new Response('Their page'));
  }, theirs);
  await page.goto('./');
  await offlineReady(page);
  await opensWithoutHost(page, host);
  expect(await cacheNames(page)).toEqual([...theirs, expect.any(String)]);
});

test('after one visit in English, Russian, every game, its rules and the licences open with no host', async ({
  page,
  host,
}) => {
  await page.goto('./');
  await offlineReady(page);
  await opensWithoutHost(page, host);
  const games = await page.locator('[data-game]').evaluateAll((tiles) => tiles.map((tile) => tile.dataset.game));
  expect(games).not.toEqual([]);

  for (const [code, language, title] of [
    ['en', 'English', 'Settings'],
    ['ru', 'Русский', 'Настройки'],
  ]) {
    await page.goto('./#/settings');
    await page.getByRole('button', { name: language }).click();
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    const rules = JSON.parse(await readFile(join(host.root, `rules/${code}.json`), 'utf8'));
    for (const game of games) {
      await page.goto(`./#/rules/${game}`);
      await expect(screen(page, 'rules')).toContainText(rules[game].match(/<h2[^>]*>([^<]+)/)[1]);
      await page.goto(`./#/new/${game}`);
      await page.getByTestId('start').click();
      await expect(screen(page, 'table').or(screen(page, 'private'))).toBeVisible();
      await expect(page.locator(CONTROLS).first(), `${game} in ${language}`).toBeVisible();
    }
  }

  await page.goto('./#/about');
  await expect(page.locator('details').first()).toBeVisible();
  for (const credit of await page.locator('details').all()) {
    await credit.locator('summary').click();
    await expect(credit.locator('pre')).toContainText(/copyright/i);
  }
});

test('a browser without service workers plays, and says that it is not ready offline', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto('./#/settings');
  await expect(page.getByText('This browser won’t keep the app for offline use')).toBeVisible();
});
