// Saving, its warnings and the quarantine, on screen. `records/tests` has what is stored in each case.

import { card, onTable, position, sitDown, startGame } from '../src/games/durak/e2e/support.js';
import { alert, exported, fillStorage, forbidStorage, makeRoom, plant } from './support/files.js';
import { frozenSaves } from './support/games.js';
import { tapAtRandom } from './support/tapper.js';
import { button, expect, lift, move, reveal, savedMatch, screen, stored, test } from './support/test.js';

const GAME = { hands: ['7S 8D 9D', '8S 9C 10C'], names: ['Аня 🦊', 'Boris'] };
const SAVE = position(GAME);
const CUT = SAVE.slice(0, 200);

const tapOn = (page, count) => tapAtRandom(page, { until: (taps) => taps >= count });

async function lead(page, name) {
  await lift(reveal(page, 0));
  await card(page, name).click();
  await move(page, 'lead').click();
  await expect(reveal(page, 1)).toBeEnabled();
}

test('each input is saved as it is made', async ({ page }) => {
  await sitDown(page, GAME);
  const bout = async () => (await savedMatch(page, 'durak')).state.board.bout;
  await lead(page, '7S');
  expect(JSON.stringify(await bout())).toContain('7S');
  await lift(reveal(page, 1));
  await card(page, '8S').click();
  await move(page, 'beat').click();
  expect(JSON.stringify(await bout())).toContain('8S');

  await page.reload();
  await expect(screen(page, 'table')).toBeVisible();
  await expect(onTable(page, '8S')).toBeVisible();
});

test('a truncated save and a newer one are each named in a notice, which exports it', async ({ page, host }) => {
  const newer = SAVE.replace('"version":1', '"version": 999');
  const cut = Object.values(frozenSaves('uno'))[0].slice(0, 200);
  await plant(page, host, { 'save:uno': cut, 'save:durak': SAVE, 'previous:durak': newer });
  await page.goto('./');
  await expect(page.locator('a.resume')).toHaveCount(1);
  await expect(alert(page, 'Couldn’t read a saved game of Last Card')).toBeVisible();
  await expect(alert(page, 'A newer version of Igroteka saved a saved game of Durak')).toBeVisible();
  await button(page, 'OK').first().click();
  await expect(alert(page, 'Couldn’t read')).toBeHidden();
  expect(await exported(page)).toBe(newer);
});

test('a second bad save does not replace the first, and deleting one takes two taps', async ({ page, host }) => {
  await plant(page, host, { 'aside:1:save:durak': CUT, 'save:durak': '' });
  await page.goto('./#/play/durak');
  await expect(screen(page, 'setup')).toBeVisible();
  await expect(alert(page, 'Couldn’t read')).toBeVisible();
  await page.goto('./#/settings');
  await expect(page.getByRole('button', { name: 'Delete' })).toHaveCount(2);
  await page.getByRole('button', { name: 'Delete' }).last().click();
  await page.getByRole('button', { name: 'Delete for good? Tap again' }).click();
  expect(await exported(page)).toBe(CUT);
});

test.describe('in Russian', () => {
  test.use({ locale: 'ru-RU' });

  test('the message about a bad save is Russian too', async ({ page, host }) => {
    await plant(page, host, { 'save:durak': CUT });
    await page.goto('./');
    await expect(alert(page, 'Не удалось прочитать')).toContainText('Дурак');
    expect(await exported(page, 'Сохранить в файл')).toBe(CUT);
  });
});

test('where storage is forbidden the game can be played, left and resumed, with a warning', async ({ page }) => {
  await forbidStorage(page);
  await page.goto('./');
  await expect(alert(page, 'won’t let Igroteka save')).toContainText('will be lost if you close the page');
  await startGame(page);
  await tapOn(page, 8);
  await page.goto('./#/');
  await page.locator('a.resume').click();
  expect(await tapOn(page, 3)).toBe(3);
});

test('with storage full the game goes on with a warning, and is saved once there is room', async ({ page }) => {
  await sitDown(page, GAME);
  await fillStorage(page);
  await lead(page, '7S');
  await expect(alert(page, 'no room to save')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-memory');

  await makeRoom(page);
  await move(page, 'take').click();
  await expect(alert(page, 'no room to save')).toBeHidden();
  expect((await savedMatch(page, 'durak')).state.hands[0]).not.toContain('7S');
});

test.describe('with two tabs', () => {
  async function secondTab(context) {
    const other = await context.newPage();
    await other.goto('./#/play/durak');
    await expect(screen(other, 'table')).toBeVisible();
    return other;
  }

  test("each follows the other's moves, and hides a hand that is out of date", async ({ page, context }) => {
    await sitDown(page, GAME);
    const other = await secondTab(context);
    await lift(reveal(page, 0));
    await lead(other, '7S');
    await expect(screen(page, 'table')).toBeVisible();
    await expect(onTable(page, '7S')).toBeVisible();
  });

  test('one that slept through a move cannot write over it', async ({ page, context }) => {
    await page.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
    await sitDown(page, GAME);
    const other = await secondTab(context);
    await lift(reveal(page, 0));
    await card(page, '8D').click();
    await lead(other, '7S');
    const { state } = await savedMatch(other, 'durak');

    await move(page, 'lead').click();
    await expect(onTable(page, '7S')).toBeVisible();
    expect((await savedMatch(page, 'durak')).state).toEqual(state);
  });
});

test('a save that was set aside can be tried again', async ({ page, host }) => {
  await plant(page, host, { 'aside:1:save:durak': CUT, 'aside:2:save:durak': SAVE });
  await page.goto('./#/settings');
  const retry = page.getByRole('button', { name: 'Try to open it' });
  await retry.first().click();
  await expect(alert(page, 'still can’t be read')).toBeVisible();
  await retry.last().click();
  await expect(reveal(page, 0)).toContainText('Аня');
  expect([await stored(page, 'aside:1:save:durak'), await stored(page, 'aside:2:save:durak')]).toEqual([CUT, null]);
});
