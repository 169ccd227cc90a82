// Set-up, rules and settings.

import { card, sitDown } from '../src/games/durak/e2e/support.js';
import { button, expect, lift, move, reveal, savedMatch, screen, test } from './support/test.js';

const names = (page) => page.locator('.players input');
const values = (page) => names(page).evaluateAll((inputs) => inputs.map((input) => input.value));

test('players are remembered in seat order, and one who sat out is a tap away', async ({ page }) => {
  await page.goto('./#/new/durak');
  for (const [index, name] of ['Anna', 'Boris', 'Vera'].entries()) await names(page).nth(index).fill(name);
  await page.getByRole('button', { name: 'Anna: remove' }).click();
  await page.getByRole('button', { name: 'Change the order' }).click();
  await page.getByRole('button', { name: 'Vera: move up' }).click();
  await page.reload();
  await expect.poll(() => values(page)).toEqual(['Vera', 'Boris']);
  await button(page, 'Anna').click();
  await expect.poll(() => values(page)).toEqual(['Vera', 'Boris', 'Anna']);
});

test('a table that can’t play gets a message, and keeps what was typed', async ({ page }) => {
  await page.goto('./#/new/durak');
  await names(page).first().fill('Anna');
  await page.getByText('House rules').click();
  await page.getByRole('switch', { name: 'Teams' }).check();
  await page.getByTestId('start').click();
  await expect(page.locator('.problem')).toContainText('Teams need four or six players');
  await page.getByRole('button', { name: 'Bear: remove' }).click();
  await page.getByRole('button', { name: 'Owl: remove' }).click();
  await page.getByTestId('start').click();
  await expect(page.locator('.problem')).toHaveText('This game takes 2 to 6 players.');
  expect(await values(page)).toEqual(['Anna']);
});

test('every option can be set, reaches the game, and is listed in its rules', async ({ page }) => {
  await page.goto('./#/new/durak');
  await page.getByRole('button', { name: '54 cards' }).click();
  await expect(page.getByRole('switch')).toHaveCount(3);
  await button(page, 'Player').click();
  await page.getByText('House rules').click();
  await page.getByRole('button', { name: 'Neighbours' }).click();
  const off = page.getByRole('switch', { checked: false });
  while (await off.count()) await off.first().click();
  await page.getByTestId('start').click();

  const { setup, state } = await savedMatch(page, 'durak');
  const { deck, throwers, ...switches } = state.board.options;
  expect([deck, throwers, setup.pace]).toEqual([54, 'neighbours', 'quick']);
  expect(Object.values(switches)).toEqual(Array(9).fill(true));
  await page.getByRole('button', { name: 'Rules' }).click();
  await expect(page.locator('.in-force li')).toHaveCount(12);
});

test('markup in a name stays text', async ({ page }) => {
  const name = '<img src=x onerror=alert(1)>{ $name }';
  await sitDown(page, { hands: ['7S 8D', '10S 9D'], names: [name] });
  await expect(reveal(page, 0)).toContainText(`${name}, your turn`);
  await lift(reveal(page, 0));
  await card(page, '7S').click();
  await page.getByRole('button', { name: 'Lead' }).click();
  await expect(page.locator('.news')).toContainText(`${name} leads`);
});

test('an address that leads nowhere lands somewhere useful', async ({ page }) => {
  await page.goto('./#/play/durak');
  await expect(screen(page, 'setup')).toBeVisible();
  await page.goto('./#/new/no-such-game');
  await expect(screen(page, 'catalog')).toBeVisible();
});

test.describe('in a Russian browser', () => {
  test.use({ locale: 'ru-RU' });

  test('the language is the browser’s until one is picked', async ({ page }) => {
    await page.goto('./#/rules/durak');
    await expect(screen(page, 'rules').getByRole('heading', { name: 'Советы' })).toBeAttached();
    await expect(page).toHaveTitle('Игротека');
    await page.goto('./#/settings');
    await page.getByRole('button', { name: 'English' }).click();
    await page.getByRole('button', { name: 'Dark' }).click();
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
    await expect(page.locator('html[lang="en"][data-theme="dark"]')).toBeAttached();
  });
});

test('the same players keep their tally through set-up, but only for the evening', async ({ page }) => {
  const startAgain = async () => {
    await page.goto('./#/new/durak');
    await page.getByTestId('start').click();
    await expect(screen(page, 'table')).toBeVisible();
    return (await savedMatch(page, 'durak')).setup.series.length;
  };
  await page.goto('./#/new/durak');
  await page.getByRole('button', { name: 'Owl: remove' }).click();
  expect(await startAgain()).toBe(0);

  await sitDown(page, { hands: ['6S', '7C 8C'], stock: '', names: ['', ''] });
  await move(page, 'take').click();
  await expect(screen(page, 'result')).toBeVisible();
  expect(await startAgain()).toBe(1);
  await page.clock.setFixedTime(Date.now() + 7 * 60 * 60 * 1000);
  expect(await startAgain()).toBe(0);
});
