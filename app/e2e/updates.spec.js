import { rm } from 'node:fs/promises';
import { sitDown } from '../src/games/durak/e2e/support.js';
import { breakLoader, cacheNames, comeBack, deriveBuild } from './support/builds.js';
import { fillStorage, makeRoom } from './support/files.js';
import { box, openLists } from './support/lists.js';
import { test as base, expect, expectCaching, lift, offlineReady, reveal, screen, stored } from './support/test.js';

const GAME = { hands: ['7S 8S 9S', '7C 8C 9C'] };

const test = base.extend({
  /** Puts a build on the host. By default it differs in the app's name. */
  publish: async ({ host }, use, testInfo) => {
    const [first, folder] = [host.root, testInfo.outputPath('builds')];
    const rename = (text) => text.replace('app-name = Igroteka', 'app-name = Igroteka II');
    await use(async (id = 'second', path = 'text/en.ftl', edit = rename) => {
      host.root = await deriveBuild(first, `${folder}/${id}`, id, path, edit);
    });
    // The page is still open, and may be checking for an update.
    await host.stop();
    await rm(folder, { recursive: true, force: true });
  },
});

const isOld = (page) => expect(page).toHaveTitle('Igroteka');
const isNew = (page) => expectCaching(page).toHaveTitle('Igroteka II');
const updateButton = (page) => page.getByRole('button', { name: 'Update' });

/** For longer than an idle page would take to apply it. */
async function waits(page) {
  await expectCaching(page.locator('html')).toHaveAttribute('data-update', 'waiting');
  await page.waitForTimeout(2000);
  expect(await page.locator('html').getAttribute('data-update')).toBe('waiting');
}

test.beforeEach(({ host }) => host.allowCaching());

test('with no unfinished game an update is applied on the catalogue, and the old cache goes', async ({
  page,
  host,
  publish,
}) => {
  await page.goto('./#/settings');
  await offlineReady(page);
  await publish();
  await comeBack(page);
  await waits(page);
  await isOld(page);

  await page.getByRole('link', { name: 'Back' }).click();
  await isNew(page);
  await offlineReady(page);
  expect(await cacheNames(page)).toEqual([expect.stringMatching(/:second$/)]);
  await host.stop();
  await page.reload();
  await isNew(page);
});

test('an update that arrives mid-game waits for its button, and the game opens afterwards', async ({
  page,
  publish,
}) => {
  await sitDown(page, GAME);
  await offlineReady(page);
  await lift(reveal(page, 0));
  await publish();
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await waits(page);
  await expect(screen(page, 'private')).toBeVisible();

  await page.reload();
  await expect(screen(page, 'table')).toBeVisible();
  await waits(page);
  await isOld(page);
  const save = await stored(page, 'save:durak');

  await page.getByRole('link', { name: 'All games' }).click();
  await expect(updateButton(page)).toBeVisible();
  await page.reload();
  await expect(updateButton(page)).toBeVisible();
  await isOld(page);

  await updateButton(page).click();
  await isNew(page);
  await expect(updateButton(page)).toBeHidden();
  expect(await stored(page, 'save:durak')).toBe(save);
  await page.locator('a.resume').click();
  await expect(reveal(page, 0)).toBeEnabled();
});

test('an update is never applied while a second tab is open', async ({ page, context, publish }) => {
  await page.goto('./');
  await offlineReady(page);
  const other = await context.newPage();
  await other.goto('./#/settings');
  await offlineReady(other);
  await publish();
  await comeBack(page);
  await expectCaching(page.getByText('other tabs')).toBeVisible();
  await isOld(page);
  await isOld(other);

  await other.close();
  await updateButton(page).click();
  await isNew(page);
});

test('an update is not offered while the game is only in memory', async ({ page, publish }) => {
  await sitDown(page, GAME);
  await offlineReady(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.goto('./#/new/durak');
  await page.getByTestId('start').click();
  await publish();
  await comeBack(page);
  await waits(page);
  await page.goto('./#/');
  await expect(page.locator('a.resume')).toBeVisible();
  await expect(updateButton(page)).toBeHidden();
});

test('an update waits on the catalogue for as long as a draft is only in memory', async ({ page, publish }) => {
  await openLists(page, 'word-cards');
  await offlineReady(page);
  await fillStorage(page);
  await page.getByTestId('new-words').click();
  await box(page).fill('samovar');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(screen(page, 'catalog')).toBeVisible();
  await publish();
  await comeBack(page);
  await waits(page);
  await isOld(page);

  await makeRoom(page);
  await page.getByRole('button', { name: 'Children', exact: true }).click();
  await isNew(page);
  await openLists(page, 'word-cards');
  await page.getByTestId('new-words').click();
  await expect(box(page)).toHaveValue('samovar');
});

test('an update downloads only the file that has changed', async ({ page, host, publish }) => {
  await page.goto('./#/settings');
  await offlineReady(page);
  // A phone empties the browser's own cache long before the app's.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  const fetched = new Set();
  host.intercept = (path) => !fetched.add(path);
  await publish();
  await comeBack(page);
  await waits(page);
  expect([...fetched].sort()).toEqual(['sw.js', 'text/en.ftl']);

  await host.stop();
  await page.getByRole('link', { name: 'Back' }).click();
  await isNew(page);
  await offlineReady(page);
});

test('a half-uploaded update leaves the old build working', async ({ page, host, publish }) => {
  await page.goto('./');
  await offlineReady(page);
  const before = await cacheNames(page);
  await publish();
  host.intercept = (path, response) => path === 'text/en.ftl' && response.end('app-name = Igro');
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => installing.addEventListener('statechange', () => resolve(installing.state)));
  });
  expect(outcome).toBe('redundant');
  expect(await cacheNames(page)).toEqual(before);

  await host.stop();
  await page.reload();
  await expect(screen(page, 'catalog')).toBeVisible();
  await offlineReady(page);
  await isOld(page);
});

test('a build that cannot start is replaced by the next', async ({ page, publish, faults }) => {
  await page.clock.install();
  await publish('broken', 'index.html', breakLoader);
  await page.goto('./#/settings');
  await comeBack(page);
  await offlineReady(page);
  await expect(page.locator('#splash.failed')).toBeVisible();
  await publish();
  await comeBack(page);
  await page.clock.fastForward(10_000);
  await isNew(page);
  expect(faults.splice(0)).toEqual([expect.stringContaining('noSuchFunction')]);
});

test('a stray error at start-up does not let an update into a game', async ({ page, publish, faults }) => {
  await sitDown(page, GAME);
  await offlineReady(page);
  await page.addInitScript(() => addEventListener('DOMContentLoaded', () => reportError(new Error('An extension'))));
  await page.reload();
  await expect(screen(page, 'table')).toBeVisible();
  await publish();
  await comeBack(page);
  await waits(page);
  await page.reload();
  await expect(screen(page, 'table')).toBeVisible();
  await waits(page);
  await isOld(page);
  for (const fault of faults.splice(0)) expect(fault).toContain('An extension');
});
