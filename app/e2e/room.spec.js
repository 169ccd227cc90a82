// When lists fill the storage: they can all be backed up, and one that would take the games' room is refused.

import { alert, exported, fillStorage, makeRoom, pick, plant } from './support/files.js';
import { addList, box, listsRecord, openLists, russianWords, save, savedLists } from './support/lists.js';
import { button, expect, stored, test } from './support/test.js';

/** On one line, since Chromium takes seconds to type thousands of them. */
const LONG = russianWords(2000).join(', ');

test('as many large Russian lists as the storage holds are backed up and restored', async ({ page, host }) => {
  const words = (list) => russianWords(20_000, list * 20_000).map((word) => `${word} на столе`);
  const lists = listsRecord(Object.fromEntries([...'абвгдеж'].map((name, index) => [name, words(index)])));
  await plant(page, host, { lists });
  await page.goto('./#/settings');
  const file = await exported(page, 'Save a backup');
  expect(Buffer.byteLength(file)).toBeGreaterThan(6 * 2 ** 20);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await pick(page, 'backup.json', file);
  await button(page, 'Restore').click();
  await expect(page.getByText('The backup is restored.')).toBeVisible();
  // Not `toEqual`, whose report of a difference would be megabytes long.
  expect(JSON.stringify(await savedLists(page)) === JSON.stringify(JSON.parse(lists).data.lists)).toBe(true);
});

test('a list can’t take the room that a game needs, and is saved once there is more', async ({ page }) => {
  await openLists(page, 'word-cards');
  await fillStorage(page, 100_000);
  await addList(page, 'words', 'Long', LONG);
  await expect(alert(page, 'the remaining space is needed for games')).toBeVisible();
  expect(await stored(page, 'lists')).toBeNull();
  await page.keyboard.press('Escape');

  await page.goto('./#/');
  await makeRoom(page);
  await openLists(page, 'word-cards');
  await button(page, 'Finish the new list').click();
  await expect(box(page)).toHaveValue(LONG);
  await save(page);
  expect((await savedLists(page))[0].items).toHaveLength(2000);
  await expect(page.getByRole('alert')).toHaveCount(0);
});
