// Lists to and from files. engine/tests/files has the many shapes of file; these go through the browser's decoding.

import { readdirSync } from 'node:fs';
import { alert, exported, pick, sample } from './support/files.js';
import { audit } from './support/looks.js';
import { extra } from './support/talk.js';
import { expect, stored, test } from './support/test.js';

const FIVE = ['ёжик', 'стиральная машина', 'Новый год', 'café', 'кто-то'];
const MARKUP = ['<b>жирный</b>', '<img src=x onerror=alert(1)>', '=1+1', '{ $name }'];
const EXCEPTIONS = { 'excel-windows-1251.csv': FIVE.filter((word) => word !== 'café'), 'markup.txt': MARKUP };

const box = (page) => page.locator('textarea');
const saved = async (page) => JSON.parse(await stored(page, 'lists')).data.lists;

test.beforeEach(async ({ page }) => {
  await page.goto('./#/new/word-cards');
  await page.locator('.content summary').click();
  await extra(page, 'new-words').click();
});

test('each list as people save it is shown for what it is before anything is saved', async ({ page }) => {
  const names = readdirSync('engine/tests/files/imports').sort();
  expect(names).toHaveLength(10);
  for (const name of names) {
    await pick(page, name, sample(`imports/${name}`));
    await expect(page.getByLabel('Name of the list')).toHaveValue(name.slice(0, -4));
    await expect(box(page)).toHaveValue((EXCEPTIONS[name] ?? FIVE).join('\n'));
  }
  await expect(page.getByRole('dialog')).toContainText(/Found 5 words.*Skipped the heading “Слова для похода”/);
  await audit(page, 'setup');
  expect(await stored(page, 'lists')).toBeNull();

  await extra(page, 'save-list').click();
  const items = FIVE.map((text) => ({ text }));
  expect(await saved(page)).toEqual([{ name: 'spreadsheet-with-title', pack: 'words', on: true, items }]);
});

test('markup stays text, no export runs as a formula, and each export comes back the same', async ({ page }) => {
  await pick(page, '<i>{ $x }.txt', sample('imports/markup.txt'));
  await expect(box(page)).toHaveValue(MARKUP.join('\n'));
  await extra(page, 'save-list').click();
  await expect(page.locator('.own-list')).toHaveText(/<i>\{ \$x \}\s*4 words/);
  await page.getByRole('button', { name: 'Edit: <i>{ $x }' }).click();
  const files = { 'a.csv': await exported(page, 'Export as CSV'), 'b.txt': await exported(page, 'Export as text') };
  expect(files['a.csv'].split('\r\n')[3]).toBe(`"'=1+1"`);
  await page.keyboard.press('Escape');

  await extra(page, 'new-words').click();
  for (const [name, text] of Object.entries(files)) {
    await pick(page, name, text);
    await expect(page.getByLabel('Name of the list')).toHaveValue(name[0]);
    await expect(box(page)).toHaveValue(MARKUP.join('\n'));
  }
});

test('a file that is ambiguous or past a limit is refused with its cause, and one at the limit is kept', async ({
  page,
}) => {
  const words = (count) => Array.from({ length: count }, (_, number) => `слово ${number}`).join('\n');
  for (const [name, contents, cause] of [
    ['a.csv', 'cat;<b>кот</b>\ndog;пёс', 'Which column is the list: “cat” or “<b>кот</b>”?'],
    ['a.txt', 'cat, dog\nhen, fox', 'Is “cat, dog” one entry or several?'],
    ['a.csv', 'cat\n"dog\nhen', 'The quotation mark before “dog”'],
    ['a.csv', 'Word,Level\nready, steady,1', 'The row “ready” has more cells'],
    ['a.txt', [0x8d, 0xae, 0xa2, 0xeb, 0xa9], 'encoding is unclear'],
    ['a.xlsx', 'PK\x03\x04', 'isn’t plain text'],
    ['a.txt', '', 'no entries'],
    ['a.txt', words(20_001), 'up to 20,000 entries'],
    ['a.txt', 'cat'.padEnd(2 ** 20 + 1), 'up to 1 MB'],
  ]) {
    await pick(page, name, contents);
    await expect(alert(page, cause)).toBeVisible();
  }
  await expect(box(page)).toHaveValue('');

  await pick(page, `${'n'.repeat(50)}.txt`, words(20_000));
  await expect(box(page)).toHaveValue(/слово 19999$/);
  await extra(page, 'save-list').click();
  await expect(page.locator('.own-list')).toHaveText(/^\s*n{40}\s*20,?000 words/);
});
