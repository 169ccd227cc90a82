// A release fetches each game's code when it is needed, and copes when that is slow, fails or has gone.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { position } from '../src/games/durak/e2e/support.js';
import { alert, plant } from './support/files.js';
import { frozenSaves } from './support/games.js';
import { Host } from './support/host.js';
import { unfinished } from './support/people.js';
import { expect, offlineReady, screen, stored, test } from './support/test.js';

test.skip(!existsSync(join(new Host().root, 'code')), 'a development build is whole');

const isDuraks = (path) => path.startsWith('code/play-');
const tile = (page) => page.locator('[data-game="durak"]');
const refuse = (wanted) => (path, response) => wanted(path) && response.writeHead(503).end();

test('saves are listed with no code once they have briefs, and with only their own before', async ({ page, host }) => {
  const saves = {
    'save:durak': position({ hands: ['7S 8D', '8S 9C'] }),
    'save:mafia': frozenSaves('mafia')['v1-passed-night.json'],
  };
  await plant(page, host, saves);
  const asked = [];
  host.intercept = (path) => void asked.push(path);
  await page.goto('./');
  await expect(unfinished(page)).toHaveCount(2);
  const words = await unfinished(page).allTextContents();
  expect(asked.filter(isDuraks)).toHaveLength(1);
  expect(asked.filter((path) => path.startsWith('code/others-'))).toEqual([]);

  host.intercept = refuse((path) => path.startsWith('code/'));
  await page.reload();
  await expect(unfinished(page)).toHaveText(words);
  expect(await stored(page, 'save:mafia')).toBe(saves['save:mafia']);
});

test('a game that is slow to come says so, and one that fails can be tried again', async ({ page, host }) => {
  const held = new Promise((hold) => {
    host.intercept = (path, response) => isDuraks(path) && (hold(response) ?? true);
  });
  await page.goto('./');
  await tile(page).tap();
  await expect(screen(page, 'loading').getByRole('status')).toHaveText('Loading…');
  // A page of HTML with a good status is turned away too.
  host.intercept = refuse(isDuraks);
  (await held).writeHead(200).end('<html>');
  await expect(alert(page, 'couldn’t be downloaded')).toBeVisible();
  host.intercept = () => false;
  await page.getByTestId('fetch-again').tap();
  await page.getByTestId('start').tap();
  await expect(screen(page, 'table')).toBeVisible();
});

test('a save whose game can’t be fetched is still listed, and is left alone', async ({ page, host }) => {
  const save = position({ hands: ['7S 8D', '8S 9C'] });
  await plant(page, host, { 'save:durak': save });
  host.intercept = refuse(isDuraks);
  await page.goto('./');
  await expect(unfinished(page)).toHaveText(['Durak']);
  await page.getByRole('button', { name: 'Durak: dismiss' }).tap();
  await expect(page.getByRole('dialog', { name: 'No connection' })).toBeVisible();
  expect(await stored(page, 'save:durak')).toBe(save);
});

test('a page with no cache starts afresh if its build has left the host', async ({ page, host }) => {
  await page.goto('./');
  await expect(tile(page)).toBeVisible();
  const later = readFileSync(join(host.root, 'index.html'), 'utf8').replace('code/others-', 'code/others-later-');
  host.intercept = (path, response) => {
    if (path !== 'index.html') return refuse((path) => path.startsWith('code/others-'))(path, response);
    // Only the page's own look gets the later build, so that the reload has a working one.
    host.intercept = () => false;
    return response.writeHead(200).end(later);
  };
  const reloaded = page.waitForEvent('load');
  await page.locator('[data-game="chess"]').tap();
  await reloaded;
  await expect(screen(page, 'setup')).toBeVisible();
});

test('from the cache, a game is got ready once its tile is in sight', async ({ page }) => {
  await page.goto('./');
  await offlineReady(page);
  await page.reload();
  const fetched = () => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const has = async (...files) => {
    const names = await fetched();
    return files.every((file) => names.some((name) => name.includes(file)));
  };
  await expect.poll(() => has('styles/durak.css', 'text/en/durak.ftl', 'code/others-')).toBe(true);
  expect(await has('styles/tower.css')).toBe(false);
  await page.locator('[data-game="tower"]').scrollIntoViewIfNeeded();
  await expect.poll(() => has('styles/tower.css', 'text/en/tower.ftl')).toBe(true);
  // A game's styles would slow every other screen, so they wait until it is opened.
  const sheets = () => page.evaluate(() => document.adoptedStyleSheets.length);
  await expect.poll(sheets).toBe(1);
  await page.locator('[data-game="tower"]').tap();
  await expect(screen(page, 'setup')).toBeVisible();
  expect(await sheets()).toBe(2);
});
