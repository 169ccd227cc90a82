// The catalogue, and what its filters tell set-up.

import { sitDown } from '../src/games/durak/e2e/support.js';
import { GAMES, gamesWhere } from './support/games.js';
import { button, expect, screen, test } from './support/test.js';

const tiles = (page) => page.locator('[data-game]').evaluateAll((all) => all.map((tile) => tile.dataset.game).sort());
const howMany = (page) => page.getByLabel('How many?');
const people = (page) => page.locator('.players li input');
const preset = (page) => page.locator('.ways [aria-pressed="true"] b');
/** A game that is one player short is listed too. */
const suits = (count) => (game) => game.fewest - 1 <= count && count <= game.most;

async function open(page, game) {
  await page.locator(`[data-game="${game}"]`).click();
  await expect(screen(page, 'setup')).toBeVisible();
}

async function back(page) {
  await page.goto('./#/');
  await expect(screen(page, 'catalog')).toBeVisible();
}

test('the catalogue lists the games that so many people can play, or could with one more', async ({ page }) => {
  await page.goto('./');
  await expect(page.locator('[data-game]')).toHaveCount(GAMES.length);
  for (const count of [1, 2, 4, 7, 12]) {
    await howMany(page).selectOption(`${count}`);
    await expect.poll(() => tiles(page), `${count} people`).toEqual(gamesWhere(suits(count)));
  }
});

test('search knows the usual names, or says that nothing fits', async ({ page }) => {
  const names = {
    UNO: 'uno',
    jenga: 'tower',
    Bughouse: 'swedish-chess',
    крокодил: 'pantomime',
    шведки: 'swedish-chess',
  };
  await page.goto('./');
  await page.getByRole('button', { name: 'Search' }).click();
  for (const [name, id] of Object.entries({ ...names, ' ПЕРЕВОДНОЙ дурак': 'durak', 'Верю-не-верю': 'cheat' })) {
    await page.getByRole('searchbox').fill(name);
    await expect.poll(() => tiles(page), name).toEqual([id]);
  }
  await page.getByRole('searchbox').fill('backgammon');
  await page.getByRole('button', { name: 'Show all games' }).click();
  await expect(page.locator('[data-game]')).toHaveCount(GAMES.length);
});

test('somebody alone is given a bot to play', async ({ page }) => {
  await page.goto('./');
  await howMany(page).selectOption('1');
  await open(page, 'durak');
  await page.getByTestId('start').click();
  await expect(screen(page, 'private')).toBeVisible();
  await expect(page.locator('.seat')).toHaveCount(2);
});

test('the catalogue leads with the game in progress', async ({ page }) => {
  await sitDown(page, { hands: ['7S 8D', '10S 9D'] });
  await page.getByRole('link', { name: 'All games' }).click();
  await page.getByRole('link', { name: /Classic Durak.*Anna to move · 7 in the stock/ }).click();
  await expect(screen(page, 'table')).toBeVisible();
});

test('set-up opens on a table that fits, whatever was picked before', async ({ page }) => {
  for (const count of ['1', '6']) {
    await page.goto('./#/');
    await howMany(page).selectOption(count);
    await open(page, 'durak');
  }
  await page.getByTestId('start').click();
  await expect(page.locator('.seat:enabled')).toHaveCount(6);
});

for (const [count, game, fitting] of [
  [2, 'word-cards', 'Together'],
  [1, 'tower', 'Just blocks'],
]) {
  test(`a head count of ${count} still holds for ${game} after another game was opened`, async ({ page }) => {
    await page.goto('./');
    await howMany(page).selectOption(`${count}`);
    await open(page, 'durak');
    await back(page);
    await open(page, game);
    await expect(preset(page)).toHaveText(fitting);
    await expect(people(page)).toHaveCount(count);
  });
}

test('the head count follows a change to the players, and doesn’t undo it', async ({ page }) => {
  await page.goto('./');
  await howMany(page).selectOption('2');
  await open(page, 'durak');
  await button(page, 'Player').click();
  await people(page).nth(2).fill('Vera');
  await back(page);
  await expect(howMany(page)).toHaveValue('3');
  await open(page, 'whist');
  await expect(people(page).nth(2)).toHaveValue('Vera');
});

test('“Show all games” forgets the head count', async ({ page }) => {
  await page.goto('./');
  await howMany(page).selectOption('6');
  await button(page, 'Search').click();
  await page.getByRole('searchbox').fill('backgammon');
  await button(page, 'Show all games').click();
  await expect(howMany(page)).toHaveValue('');
  await open(page, 'durak');
  await expect(people(page)).toHaveCount(3);
});

test('“15 min” leaves the games that can be short, and fewer for a crowd', async ({ page }) => {
  await page.goto('./');
  await button(page, '15 min').click();
  await expect.poll(() => tiles(page)).toEqual(gamesWhere(({ short }) => short));
  await howMany(page).selectOption('12');
  // In Applause everybody has a turn, and Town Mafia has more days, so twelve can't be quick.
  const slow = ['training', 'town-mafia'];
  const left = gamesWhere((game) => game.short && suits(12)(game)).filter((id) => !slow.includes(id));
  await expect.poll(() => tiles(page)).toEqual(left);
  for (const facts of await page.locator('.game-facts').all()) await expect(facts).toContainText(/^(5|10|15) min/);
});

test('“Quiet” hides the loud games, and opens the others on a quiet preset', async ({ page }) => {
  await page.goto('./#/new/mafia');
  await button(page, 'In the middle').click();
  await back(page);
  await button(page, 'Quiet').click();
  await expect.poll(() => tiles(page)).toEqual(gamesWhere(({ loud }) => !loud));
  await open(page, 'mafia');
  await expect(preset(page)).toHaveText('Pass it round');
  await back(page);
  await open(page, 'training');
  await expect(preset(page)).toHaveText('On a train');
});

test('picking a loud preset turns “Quiet” off, so that the pick stays', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Quiet').click();
  await open(page, 'training');
  await button(page, 'Outdoors').click();
  await back(page);
  await expect(button(page, 'Quiet')).toHaveAttribute('aria-pressed', 'false');
  await open(page, 'training');
  await expect(preset(page)).toHaveText('Outdoors');
});

test('a bot that one game needed doesn’t follow the pair into the next, and one they added does', async ({ page }) => {
  const seats = page.locator('.players li');
  await page.goto('./');
  await howMany(page).selectOption('2');
  await expect(page.locator('[data-game="cheat"]')).toContainText('With a bot');
  await open(page, 'cheat');
  await expect(seats).toHaveCount(3);
  await back(page);
  await open(page, 'durak');
  await expect(seats).toHaveCount(2);
  await button(page, 'Bot').click();
  await back(page);
  await open(page, 'whist');
  await expect(seats).toHaveCount(3);
});

test('“Children” puts the youngest first, folds the oldest away, and is the switch of their set-up', async ({
  page,
}) => {
  await page.goto('./');
  await button(page, 'Children').click();
  await expect(page.locator('.tile .age')).toHaveCount(GAMES.length);
  const ages = (await page.locator('.tile .age').allTextContents()).map(Number.parseFloat);
  expect(ages).toEqual(ages.toSorted((one, other) => one - other));
  expect(ages[0]).toBeLessThan(7);
  await expect(page.locator('[data-game="mafia"]')).toBeHidden();
  await page.getByText('For older players').click();
  await expect(page.locator('[data-game="mafia"]')).toBeVisible();
  await open(page, 'pantomime');
  await expect(page.getByRole('switch', { name: 'With children' })).toBeChecked();
});

test.describe('in a Russian browser', () => {
  test.use({ locale: 'ru-RU' });

  test('search minds neither case, ё nor punctuation', async ({ page }) => {
    const names = { '«Верю-не-верю»': 'cheat', ВТЕМНУЮ: 'kriegspiel', 'дженга!': 'tower', bughouse: 'swedish-chess' };
    await page.goto('./');
    await button(page, 'Поиск').click();
    for (const [name, id] of Object.entries(names)) {
      await page.getByRole('searchbox').fill(name);
      await expect.poll(() => tiles(page), name).toEqual([id]);
    }
  });
});
