// What the catalogue offers a company, "Pick for us", and the top of set-up. `records` tests the choosing itself.

import { yearOfPlay } from './support/history.js';
import { audit } from './support/looks.js';
import { dealAsSet, FIVE, gather, openSetUp, paste } from './support/people.js';
import { button, expect, savedMatch, store, stored, test } from './support/test.js';

const SIX = [...FIVE, 'Egor'];
const tile = (page, game) => page.locator(`[data-game="${game}"]`);
const way = (page) => page.locator('.ways [aria-pressed="true"] b');
const picked = (page) => page.locator('[data-picked]');

test('six people see their games first, and that Mafia is one short, and deal in two taps', async ({ page }) => {
  await gather(page, SIX);
  await page.goto('./#/');
  await expect(page.locator(':is(.game-pick, .tiles) > h2')).toHaveText([
    'For the 6 of you',
    'For more or fewer players',
  ]);
  await expect(page.locator('.tiles > h2 + [data-game]').last()).toContainText(/^Mafia.*One player short/s);
  await expect(page.locator('[data-game] .blurb:visible')).toHaveCount(await page.locator('[data-game]').count());
  await expect(tile(page, 'training')).toContainText(/secret action.*30 min.*stays on the table/s);

  await page.getByLabel('How many?').selectOption('6');
  await tile(page, 'mafia').tap();
  await expect(page.getByTestId('start')).toContainText('with a guest');
  await expect(page.getByTestId('start')).toBeInViewport({ ratio: 1 });
  await dealAsSet(page);
  expect((await savedMatch(page, 'mafia')).setup.players.map(({ name }) => name)).toEqual([...SIX, '']);
});

test('“15 min” turns a match of Last Card into one round, for as long as it is on', async ({ page }) => {
  await openSetUp(page, 'uno');
  await page.getByText('House rules').tap();
  await button(page, '500').tap();
  await page.goto('./#/');
  await expect(tile(page, 'uno')).toContainText(/\d{2,3} min/);
  await button(page, '15 min').tap();
  await expect(tile(page, 'uno')).toContainText('One round');
  const promised = await tile(page, 'uno').locator('.game-facts').textContent();
  await tile(page, 'uno').tap();
  await expect(page.locator('.game-facts')).toHaveText(promised);
  await dealAsSet(page);
  expect((await savedMatch(page, 'uno')).setup.options.target).toBe('round');
  expect(JSON.parse(await stored(page, 'setup:uno')).data.options.target).toBe(500);

  await openSetUp(page, 'uno');
  await page.getByText('House rules').tap();
  await button(page, '250').tap();
  await page.goto('./#/');
  await expect(button(page, '15 min')).toHaveAttribute('aria-pressed', 'false');
});

test('“Pick for us” proposes, one at a tap, the games that fit and weren’t played tonight', async ({ page }) => {
  await gather(page, SIX);
  const history = yearOfPlay(1);
  for (const [key, text] of Object.entries(history)) await store(page, key, text);
  const played = JSON.parse(history['history:latest']).data.games.map(([, game]) => game);
  await page.reload();
  await page.goto('./#/');
  await button(page, 'Quiet').tap();
  const fitting = await page
    .locator('[data-game]:not(:has(.note)), [data-game="training"], [data-game="merchant"]')
    .evaluateAll((tiles) => tiles.map((tile) => tile.dataset.game));
  const fresh = fitting.filter((game) => !played.includes(game));
  expect(fresh.length).toBeLessThan(fitting.length);

  const picks = [];
  for (const _ of fresh) {
    await page.getByTestId('pick').tap();
    await expect(picked(page)).not.toHaveAttribute('data-picked', picks.at(-1) ?? '');
    picks.push(await picked(page).getAttribute('data-picked'));
  }
  expect(picks.toSorted()).toEqual(fresh.toSorted());
  await audit(page, 'catalog');
  await picked(page).tap();
  await expect(page).toHaveURL(new RegExp(`#/new/${picks.at(-1)}$`));
});

test('set-up opens on what the game is, its ways to play and who plays, with the rest folded', async ({ page }) => {
  await page.goto('./#/new/word-cards');
  await expect(page.locator('.game-intro + .presets ~ .players')).toBeVisible();
  await expect(page.locator('.game-intro')).toContainText('Explain, mime or draw a word');
  await expect(button(page, 'Blitz')).toHaveAccessibleDescription(/as many words as you can/);
  const widths = (pictures) => pictures.map((picture) => Math.sign(picture.naturalWidth));
  await expect.poll(() => page.locator('.ways img').evaluateAll(widths)).toEqual([1, 1, 1, 1]);
  await expect(page.locator('.choice:visible')).toHaveCount(0);
});

test('With children shortens the game in an open set-up, for as long as it is on', async ({ page }) => {
  await gather(page, SIX);
  await openSetUp(page, 'word-cards');
  const [facts, children] = [page.locator('.game-intro'), page.getByRole('switch', { name: 'With children' })];
  await expect(facts).toContainText('20 min');
  await children.check();
  await expect(facts).toContainText(/1[05] min/);
  await children.uncheck();
  await expect(facts).toContainText('20 min');
  expect(await stored(page, 'setup:word-cards')).toBeNull();
});

test('Merchant teaches a company that has never played it, unless they say otherwise', async ({ page }) => {
  await gather(page, FIVE.slice(0, 3));
  await openSetUp(page, 'merchant');
  await expect(way(page)).toHaveText('Teaching game');
  await button(page, 'Classic').tap();
  await page.reload();
  await expect(way(page)).toHaveText('Classic');

  await openSetUp(page, 'uno');
  await paste(page, ['Zoya', 'Ilya', 'Kira']);
  await openSetUp(page, 'merchant');
  await expect(way(page)).toHaveText('Teaching game');
  await dealAsSet(page);
  expect((await savedMatch(page, 'merchant')).setup.preset).toBe('teaching');
});
