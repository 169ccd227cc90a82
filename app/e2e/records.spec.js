// What is stored besides matches: the frozen samples open, and no fault in one record harms another.

import { alert, everything, fillStorage, makeRoom, plant, sample } from './support/files.js';
import { extra, readWord } from './support/talk.js';
import { button, expect, screen, store, stored, test } from './support/test.js';

const frozen = (key) => sample(`v1-${key}.json`).toString();

/** Each kind of record that a game of Say, Show, Draw opens: what a message calls it, and a wrong shape for it. */
const KINDS = {
  settings: ['your settings', { theme: 'pink' }],
  players: ['the list of players', { seated: [{ name: 'a'.repeat(41), avatar: '', bot: null }], bench: [] }],
  lists: ['your own lists', { lists: [{ name: '', pack: 'words', on: true, items: [7] }], own_only: ['words'] }],
  'setup:word-cards': ['the last set-up of Say, Show, Draw', { preset: 7 }],
  'carried:word-cards': ['the records of Say, Show, Draw', [[7]]],
  'dealt:word-cards': ['the records of Say, Show, Draw', 'yesterday'],
  'seen:en:words': ['the list of words already played', { cat: true }],
};

/** From set-up, plays until a card has been dealt. */
async function dealCard(page) {
  await page.getByTestId('start').click();
  await page.locator('[data-move]').first().click();
  await button(page, '1').click();
  expect(await readWord(page)).not.toBe('');
}

async function addList(page, name) {
  await page.locator('.content summary').click();
  await extra(page, 'new-words').click();
  await page.getByLabel('Name of the list').fill(name);
  await page.locator('textarea').fill('cat');
  await extra(page, 'save-list').click();
}

test('the frozen players, settings and lists open', async ({ page, host }) => {
  await plant(page, host, Object.fromEntries(['players', 'settings', 'lists'].map((key) => [key, frozen(key)])));
  await page.goto('./#/new/word-cards');
  await expect(page.getByLabel('Name of player 2')).toHaveValue('<b>Boris</b>');
  await expect(button(page, 'Together')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Classic').click();
  await expect(page.getByRole('button', { name: /Вера/ })).toBeVisible();
  await expect(page.locator('html[data-theme="dark"][data-muted]')).toBeAttached();
  await expect(page.getByRole('switch', { name: 'With children' })).toBeChecked();
  await page.locator('.content summary').filter({ hasText: 'In Russian' }).click();
  await expect(page.getByRole('switch', { name: 'Use only your lists' })).toBeChecked();
  await page.getByRole('button', { name: 'Edit: В поход' }).click();
  await expect(page.locator('textarea')).toHaveValue('ёжик\nНовый год');
  await expect(page.getByRole('alert')).toHaveText([/Your lists are too short/]);
});

test('every kind of record that is wrongly shaped is named and kept, and the game goes on', async ({ page, host }) => {
  const bad = Object.entries(KINDS).map(([key, [, data]]) => [key, JSON.stringify({ format: 1, data })]);
  const sound = { 'seen:ru:words': '{"format":1,"data":["ежик"]}' };
  await plant(page, host, { ...Object.fromEntries(bad), ...sound });
  await page.goto('./#/new/word-cards');
  await dealCard(page);
  await page.goto('./#/');
  await expect(screen(page, 'catalog')).toBeVisible();
  for (const [name] of Object.values(KINDS)) await expect(alert(page, `Couldn’t read ${name}`).first()).toBeVisible();
  const kept = Object.fromEntries(bad.map(([key, text]) => [`aside:1:${key}`, text]));
  expect(await everything(page)).toMatchObject({ ...kept, ...sound });
});

test('with storage full, players, lists and settings last for the visit, under a warning', async ({ page, host }) => {
  await plant(page, host, {});
  await fillStorage(page);
  await page.goto('./#/new/word-cards');
  await page.getByLabel('Name of player 1').fill('Vera');
  await page.getByRole('switch', { name: 'With children' }).check();
  await addList(page, 'Pets');
  await expect(alert(page, 'will be lost if you close the page')).toBeVisible();
  await dealCard(page);

  await page.goto('./#/new/word-cards');
  await expect(page.getByLabel('Name of player 1')).toHaveValue('Vera');
  await expect(page.getByRole('switch', { name: 'With children' })).toBeChecked();
  await expect(page.locator('.own-list')).toContainText('Pets');

  await makeRoom(page);
  await page.getByLabel('Name of player 2').fill('Gleb');
  await expect(alert(page, 'no room to save')).toBeHidden();
  expect(await everything(page)).toMatchObject({
    players: expect.stringContaining('Vera'),
    settings: expect.stringContaining('"children":true'),
    lists: expect.stringContaining('Pets'),
    'seen:en:words': expect.any(String),
  });
});

test('a change of settings keeps what another tab has changed meanwhile', async ({ page }) => {
  await page.goto('./#/settings');
  await expect(screen(page, 'settings')).toBeVisible();
  await store(page, 'settings', '{"format":1,"data":{"children":true}}');
  await page.getByRole('button', { name: 'Dark' }).click();
  expect(JSON.parse(await stored(page, 'settings')).data).toMatchObject({ children: true, theme: 'dark' });
});
