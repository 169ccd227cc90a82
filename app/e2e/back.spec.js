// The phone's Back and the app's own.

import { sitDown } from '../src/games/durak/e2e/support.js';
import { restingBox } from './support/finger.js';
import { button, expect, screen, test } from './support/test.js';

const back = (page) => page.locator('.bar > a').first().tap();
const entriesBehind = (page) => page.evaluate(() => navigation.currentEntry.index);

test('Back closes the open sheet, and only then leaves the page', async ({ page }) => {
  await sitDown(page, { hands: ['7S 8D', '10S 9D'] });
  for (let twice = 0; twice < 2; twice++) {
    await button(page, 'Rules').tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(screen(page, 'table')).toBeVisible();
    await expect(page).toHaveURL(/#\/play\/durak$/);
  }
  await page.goBack();
  await expect(screen(page, 'settings')).toBeVisible();
});

test('Forward with a sheet open leaves the way back to the catalogue as it was', async ({ page }) => {
  await page.goto('./');
  await page.locator('[data-game="durak"]').tap();
  await page.getByRole('link', { name: 'Rules' }).tap();
  await expect(screen(page, 'rules')).toBeVisible();
  await back(page);
  await page.getByTestId('start').tap();
  await button(page, 'Rules').tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goForward();
  await expect(screen(page, 'rules')).toBeVisible();
  await page.goBack();
  await expect(screen(page, 'table')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await back(page);
  await expect(screen(page, 'catalog')).toBeVisible();
});

test('going in and out leaves nothing in the history', async ({ page }) => {
  await page.goto('./');
  for (const game of ['durak', 'uno']) {
    await page.locator(`[data-game="${game}"]`).tap();
    await page.getByRole('link', { name: 'Rules' }).tap();
    await expect(screen(page, 'rules')).toBeVisible();
    await back(page);
    await page.getByTestId('start').tap();
    await expect(screen(page, 'table')).toBeVisible();
    expect(await entriesBehind(page)).toBe(1);
    await page.reload();
    await back(page);
    await expect(screen(page, 'catalog')).toBeVisible();
    expect(await entriesBehind(page)).toBe(0);
  }
});

test('from an address that was opened directly, both kinds of Back lead up to the catalogue', async ({ page }) => {
  await page.goto('./#/rules/durak');
  await back(page);
  await expect(screen(page, 'setup')).toBeVisible();
  await page.goBack();
  await expect(screen(page, 'catalog')).toBeVisible();
});

test('the catalogue is where it was left, until a game is dealt', async ({ page }) => {
  await page.goto('./');
  await expect(page.locator('html')).toHaveAttribute('data-settled');
  const tile = page.locator('[data-game="tower"]');
  for (const leave of [back, (page) => page.goBack()]) {
    await tile.scrollIntoViewIfNeeded();
    const place = await restingBox(tile);
    await tile.tap();
    await expect(screen(page, 'setup')).toBeVisible();
    await leave(page);
    await expect.poll(() => tile.boundingBox()).toEqual(place);
  }
  await tile.tap();
  await page.getByTestId('start').tap();
  await expect(screen(page, 'table')).toBeVisible();
  await page.goto('./#/');
  await expect(page.getByTestId('pick')).toBeInViewport();
});

test('after the address has been replaced from outside, the app’s Back stays in the app', async ({ page }) => {
  await page.goto('./');
  await page.locator('[data-game="durak"]').tap();
  for (const [hash, name] of Object.entries({ '#/settings': 'settings', '#/new/uno': 'setup' })) {
    await page.evaluate((hash) => location.replace(hash), hash);
    await expect(screen(page, name)).toBeVisible();
  }
  await page.locator('.bar > :first-child').tap();
  await expect(screen(page, 'catalog')).toBeVisible();
});
