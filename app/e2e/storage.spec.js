import { card, onTable, position, sitDown, startGame } from '../src/games/durak/e2e/support.js';
import { alert, everything, exported, fillStorage, forbidStorage, makeRoom, plant } from './support/files.js';
import { frozenSaves, startAsOffered } from './support/games.js';
import { tapAtRandom } from './support/tapper.js';
import { button, expect, lift, move, reveal, savedMatch, screen, stored, test } from './support/test.js';

const GAME = { hands: ['7S 8D 9D', '8S 9C 10C'], names: ['Аня 🦊', 'Boris'] };
const SAVE = position(GAME);
const CUT = SAVE.slice(0, 200);

const tapOn = (page, count) => tapAtRandom(page, { until: (taps) => taps >= count });
const previous = async (page) =>
  JSON.parse(Object.entries(await everything(page)).find(([key]) => key.startsWith('previous:durak'))[1]).match;
const resume = (page, game) => page.locator(`a.resume[data-table="${game}"]`).click();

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

test('a truncated save is set aside, and another game goes on', async ({ page, host }) => {
  const text = Object.values(frozenSaves('uno'))[0].slice(0, 200);
  await plant(page, host, { 'save:uno': text, 'save:durak': SAVE });
  await page.goto('./');
  await expect(alert(page, 'Couldn’t read a saved game of Last Card')).toBeVisible();
  await button(page, 'OK').click();
  await expect(page.locator('a.resume')).toHaveCount(1);
  await resume(page, 'durak');
  await lead(page, '7S');

  await page.goto('./#/settings');
  expect(await exported(page)).toBe(text);
});

for (const [kind, text, words] of [
  ['wrongly shaped', JSON.stringify({ ...JSON.parse(SAVE), match: [1, 2] }), 'Couldn’t read a saved game of Durak'],
  ['newer', SAVE.replace('"version":1', '"version": 999'), 'A newer version of Igroteka wrote a saved game of Durak'],
]) {
  test(`a ${kind} save is set aside, outlives a new game, and can be exported`, async ({ page, host }) => {
    await plant(page, host, { 'save:durak': text });
    await page.goto('./');
    await expect(alert(page, words)).toBeVisible();
    await button(page, 'OK').click();
    await expect(alert(page, words)).toBeHidden();
    await startGame(page);
    await tapOn(page, 3);

    await page.goto('./#/settings');
    await page.reload();
    expect(await exported(page)).toBe(text);
  });
}

test('a second bad save does not replace the first, and deleting one takes two taps', async ({ page, host }) => {
  await plant(page, host, { 'aside:1:save:durak': CUT, 'save:durak': '' });
  await page.goto('./#/play/durak');
  await expect(screen(page, 'setup')).toBeVisible();
  await expect(alert(page, 'Couldn’t read')).toBeVisible();
  await page.goto('./#/settings');
  await expect(page.getByRole('button', { name: 'Delete' })).toHaveCount(2);
  await page.getByRole('button', { name: 'Delete' }).last().click();
  await page.getByRole('button', { name: 'For good? Tap again' }).click();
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

for (const [key, text, words] of [
  ['players', '{"format":1,"data":{"seated":[{"name":"Ан', 'Couldn’t read the list of players'],
  ['players', '{"format":2,"people":["Anna"]}', 'A newer version of Igroteka wrote the list of players'],
  ['settings', '{"format":1,"data":{"language":7}}', 'Couldn’t read your settings'],
]) {
  test(`"${words}": it is kept, and the game in progress is unharmed`, async ({ page, host }) => {
    await plant(page, host, { [key]: text, 'save:durak': SAVE });
    await page.goto('./#/new/durak');
    await expect(alert(page, words)).toBeVisible();
    await page.getByLabel('Name of player 1').fill('Vera');
    await page.locator('a.resume').click();
    await expect(reveal(page, 0)).toContainText('Аня');

    await page.goto('./#/settings');
    await page.getByRole('button', { name: 'Dark' }).click();
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    expect(await exported(page)).toBe(text);
  });
}

test('a bad save with no room for a copy stays where it is until the user deletes it', async ({ page, host }) => {
  // Long enough that a new game would fit in its place.
  const text = CUT.repeat(100);
  await plant(page, host, { 'save:durak': text });
  await fillStorage(page);
  await page.goto('./');
  expect(await exported(page)).toBe(text);
  await startGame(page);
  await tapOn(page, 3);
  await expect(alert(page, 'no room to save')).toBeVisible();
  expect(await stored(page, 'save:durak')).toBe(text);

  await page.goto('./#/settings');
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'For good? Tap again' }).click();
  await expect(alert(page, 'no room to save')).toBeHidden();
  await page.goto('./#/play/durak');
  await page.reload();
  await expect(screen(page, 'table')).toBeVisible();
});

test('where storage is forbidden the game can be played, left and resumed, with a warning', async ({ page }) => {
  await forbidStorage(page);
  await page.goto('./');
  await expect(alert(page, 'forbids saving')).toBeVisible();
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

  await makeRoom(page);
  await move(page, 'take').click();
  await expect(alert(page, 'no room to save')).toBeHidden();
  expect((await savedMatch(page, 'durak')).state.hands[0]).not.toContain('7S');
});

test('a new game keeps the previous one, the two can be swapped, and another game displaces neither', async ({
  page,
}) => {
  await sitDown(page, GAME);
  await lead(page, '7S');
  await page.goto('./#/');
  await startGame(page);
  const fresh = await savedMatch(page, 'durak');

  await page.goto('./#/new/durak');
  await page.reload();
  await page.locator('button.resume').click();
  await expect(onTable(page, '7S')).toBeVisible();

  await page.goto('./#/');
  await startAsOffered(page, 'uno');
  const dealt = await savedMatch(page, 'uno');
  await page.goto('./#/');
  await resume(page, 'durak');
  await expect(onTable(page, '7S')).toBeVisible();
  await move(page, 'take').click();
  await page.goto('./#/');
  await resume(page, 'uno');
  await expect(page.locator('.uno-pile')).toBeVisible();
  await expect(reveal(page, dealt.state.board.turn)).toBeEnabled();
  expect((await savedMatch(page, 'uno')).state).toEqual(dealt.state);
  expect((await previous(page)).state).toEqual(fresh.state);
});

test('with storage full a new game does not overwrite the previous one, and both are saved later', async ({
  page,
  host,
}) => {
  await plant(page, host, { 'save:durak': SAVE + ' '.repeat(20_000) });
  await fillStorage(page);
  await page.goto('./');
  await startGame(page);
  await expect(alert(page, 'no room to save')).toBeVisible();
  expect((await stored(page, 'save:durak')).trimEnd()).toBe(SAVE);

  await makeRoom(page);
  await tapOn(page, 8);
  await expect(alert(page, 'no room to save')).toBeHidden();
  expect((await previous(page)).setup.players[1].name).toBe('Boris');
  expect((await savedMatch(page, 'durak')).setup.players).toHaveLength(3);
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

  test('one that could not save does not write over what the other saved', async ({ page, context }) => {
    await sitDown(page, GAME);
    await fillStorage(page);
    await lead(page, '8D');
    await makeRoom(page);
    await lead(await secondTab(context), '7S');
    await expect(onTable(page, '7S')).toBeVisible();
    await expect(onTable(page, '8D')).toBeHidden();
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
