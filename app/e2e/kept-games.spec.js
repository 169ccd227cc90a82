// Unfinished games stay until they are dismissed, and finished ones can be looked at again.

import { card, onTable, position, sitDown } from '../src/games/durak/e2e/support.js';
import { alert, everything, exported, fillStorage, plant } from './support/files.js';
import { finger, SETTLED_MS, sleep } from './support/finger.js';
import { frozenSaves, openSave } from './support/games.js';
import { addList, openLists, russianWords, savedLists } from './support/lists.js';
import { audit } from './support/looks.js';
import { unfinished } from './support/people.js';
import { button, expect, lift, move, reveal, savedMatch, screen, test } from './support/test.js';

const HANDS = ['7S 8D 9D', '8S 9C 10C'];
const FOUR = {
  'save:durak': position({ hands: HANDS }),
  'save:uno': frozenSaves('uno')['v1-between-rounds.json'],
  'save:whist': frozenSaves('whist')['v1-dog-in-a-trick.json'],
  'save:mafia': frozenSaves('mafia')['v1-passed-night.json'],
};
const finishedKeys = async (page) => Object.keys(await everything(page)).filter((key) => key.startsWith('finished'));
const dismiss = (page) => page.getByRole('button', { name: /: dismiss$/ });

test('a displaced game is resumed from set-up, and then comes first and says whose move it is', async ({
  page,
  host,
}) => {
  await plant(page, host, { 'save:durak': position({ hands: ['7D', '8C'] }), 'previous:durak': FOUR['save:durak'] });
  await page.goto('./#/new/durak');
  await page.locator('button.resume').tap();
  await lift(reveal(page, 0));
  await card(page, '7S').tap();
  await move(page, 'lead').tap();
  await expect(onTable(page, '7S')).toBeVisible();
  await page.goto('./#/');
  await expect(unfinished(page)).toHaveCount(2);
  await expect(unfinished(page).first()).toContainText('Boris to move');
});

test('four games take one row, and a dismissal can be undone at once or later', async ({ page, host }) => {
  await plant(page, host, FOUR);
  await page.goto('./');
  await expect(unfinished(page)).toHaveCount(4);
  expect((await page.locator('.unfinished').boundingBox()).height).toBeLessThan(70);
  await audit(page, 'catalog');

  await button(page, 'Classic Durak: dismiss').tap();
  await expect(unfinished(page)).toHaveCount(3);
  await button(page, 'Classic Durak: bring back').tap();
  expect(await everything(page)).toEqual({ ...FOUR, 'results:durak': expect.any(String) });

  await button(page, 'Classic Durak: dismiss').tap();
  await dismiss(page).first().tap();
  await page.reload();
  await expect(unfinished(page)).toHaveCount(2);
  await button(page, 'Past games').tap();
  await audit(page, 'catalog');
  await page.getByRole('button', { name: /Classic Durak.*unfinished/ }).tap();
  await expect(reveal(page, 0)).toContainText('Anna');
  expect((await savedMatch(page, 'durak')).state.hands).toEqual(HANDS);
});

test.describe('at the real pace', () => {
  test.use({ hurried: false });

  test('a double tap on ✕ dismisses one game, and doesn’t undo itself', async ({ page, host }) => {
    await plant(page, host, FOUR);
    await page.goto('./');
    await expect(unfinished(page)).toHaveCount(4);
    await finger(page).doubleTap(dismiss(page).first());
    await sleep(SETTLED_MS);
    await expect(unfinished(page)).toHaveCount(3);
  });
});

test('Kriegspiel’s result and PGN can be opened after Back, and after a rematch', async ({ page }) => {
  const reopen = async () => {
    await page.goBack();
    await button(page, 'Past games').tap();
    await page.locator('.past').tap();
    await expect(page.locator('.ending')).toContainText('Checkmate');
  };
  await openSave(page, 'kriegspiel', frozenSaves('kriegspiel')['v1-mate.json']);
  const pgn = await exported(page, 'Save as PGN');
  await page.getByRole('link', { name: 'Back' }).tap();
  await button(page, 'Past games').tap();
  await page.locator('.past').tap();
  await page.getByTestId('rematch').tap();
  await expect(screen(page, 'table')).toBeVisible();
  const rematch = await savedMatch(page, 'kriegspiel');

  await reopen();
  await page.reload();
  await expect(page.locator('[data-piece]')).toHaveCount(3);
  expect(await exported(page, 'Save as PGN')).toBe(pgn);
  expect((await savedMatch(page, 'kriegspiel')).state).toEqual(rematch.state);

  await page.goto('./#/result/kriegspiel/1');
  await expect(screen(page, 'catalog')).toBeVisible();
});

test('when storage is full, the oldest past game makes room for one in play', async ({ page, host }) => {
  const over = frozenSaves('durak')['v1-finished.json'].padEnd(20_000);
  await plant(page, host, { 'finished:durak:1': over, 'finished:durak:2': over });
  await sitDown(page, { hands: HANDS });
  await fillStorage(page);
  await lift(reveal(page, 0));
  await card(page, '7S').tap();
  await move(page, 'lead').tap();
  await expect.poll(async () => (await savedMatch(page, 'durak')).state.hands[0]).not.toContain('7S');
  expect(await finishedKeys(page)).toEqual(['finished:durak:2']);
  await expect(alert(page, 'no room to save')).toBeHidden();
});

test('a list takes the room of the oldest past game', async ({ page, host }) => {
  const over = frozenSaves('durak')['v1-finished.json'];
  await plant(page, host, { 'finished:durak:1': over.padEnd(200_000), 'finished:durak:2': over });
  await openLists(page, 'word-cards');
  // The draft fits beside the games' reserve, and the list doesn't.
  await fillStorage(page, 230_000);
  await addList(page, 'words', 'Long', russianWords(2000).join(', '));
  await expect(page.locator('.own-list')).toBeVisible();
  expect((await savedLists(page))[0].items).toHaveLength(2000);
  expect(await finishedKeys(page)).toEqual(['finished:durak:2']);
});
