// Players' own lists for browser tests: the editor, its preview, and what is stored.

import { readFileSync } from 'node:fs';
import { stored } from './test.js';

/** Lists as people save them. */
const IMPORTS = 'list-text/tests/imports';
export const listFile = (name) => readFileSync(`${IMPORTS}/${name}`);

export const box = (page) => page.locator('dialog textarea');
export const nameField = (page) => page.getByLabel('Name of the list');
export const save = (page) => page.getByTestId('save-list').click();
/** The preview's cards. */
export const entries = (page) => page.locator('.list-entries li');
export const answer = (page, name) => page.locator('.list-question').getByRole('button', { name }).click();
export const savedLists = async (page) => JSON.parse(await stored(page, 'lists'))?.data.lists ?? [];
export const texts = (list) => list.items.map(({ text }) => text);

/** Opens a game's set-up, with its lists unfolded. */
export async function openLists(page, game) {
  await page.goto(`./#/new/${game}`);
  if ((await page.locator('details.content').getAttribute('open')) === null) {
    await page.locator('.content summary').click();
  }
}

export async function addList(page, pack, name, text) {
  await page.getByTestId(`new-${pack}`).click();
  await nameField(page).fill(name);
  await box(page).fill(text);
  await save(page);
}

/** Different Russian words of ordinary length. */
export function russianWords(count, from = 0) {
  const letters = (number) => [...number.toString(28).padStart(4, '0')].map((digit) => 0x430 + parseInt(digit, 28));
  return Array.from({ length: count }, (_, index) => `слово${String.fromCharCode(...letters(from + index))}`);
}

/** The stored text of lists of words, given by name. */
export function listsRecord(lists, own_only = []) {
  const list = ([name, words]) => ({ name, pack: 'words', on: true, items: words.map((text) => ({ text })) });
  return JSON.stringify({ format: 1, data: { lists: Object.entries(lists).map(list), own_only } });
}
