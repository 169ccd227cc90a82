// Lists from files and from the clipboard. list-text/tests has the many shapes of text; these go through the editor.

import { alert, exported, pick } from './support/files.js';
import {
  answer,
  box,
  entries,
  listFile,
  nameField,
  openLists,
  russianWords,
  save,
  savedLists,
  texts,
} from './support/lists.js';
import { audit } from './support/looks.js';
import { extra } from './support/talk.js';
import { expect, offlineReady, test } from './support/test.js';

const FIVE = ['ёжик', 'стиральная машина', 'Новый год', 'café', 'кто-то'];
const MARKUP = ['<b>жирный</b>', '<img src=x onerror=alert(1)>', '=1+1', '{ $name }'];

/** One sample for each thing that only the browser does: decoding, composing letters, asking, and showing riddles. */
const SAMPLES = {
  'excel-windows-1251.csv': { gives: FIVE.filter((word) => word !== 'café') },
  'notepad-utf16.txt': {},
  'decomposed-letters.txt': { pasted: true },
  'many-columns.csv': { gives: ['KETTLE', 'LADDER', 'MITTEN'], after: 'target_word: KETTLE', pasted: true },
  'riddles.json': { gives: ['Цветок был пластмассовый.', 'Щенок унёс второй.'], after: 'description' },
};

async function newList(page, game = 'word-cards', pack = 'words') {
  await openLists(page, game);
  await extra(page, `new-${pack}`).click();
}

test('a picked or pasted list is saved as its preview shows', async ({ page }) => {
  for (const [index, name] of Object.keys(SAMPLES).entries()) {
    await test.step(name, async () => {
      const { gives = FIVE, after, pasted } = SAMPLES[name];
      const areRiddles = name.startsWith('riddles');
      await (areRiddles ? newList(page, 'situations', 'situations') : newList(page));
      await (pasted ? box(page).fill(listFile(name).toString()) : pick(page, name, listFile(name)));
      if (after) {
        await expect(page.locator('.list-question.open')).toBeVisible();
        await save(page);
        await expect(alert(page, '?')).toBeVisible();
        await expect(page.locator('.list-question.open button').first()).toBeFocused();
        await answer(page, after);
      }
      await expect(areRiddles ? entries(page).locator('small') : entries(page)).toHaveText(gives);
      expect(await savedLists(page)).toHaveLength(index);
      await save(page);
      const { items } = (await savedLists(page))[index];
      expect(items.map(({ text, solution }) => solution ?? text)).toEqual(gives);
    });
  }
});

test('the preview follows the typing, and says what it leaves out', async ({ page }) => {
  await newList(page);
  await box(page).pressSequentially('cat, dog');
  await expect(entries(page)).toHaveText(['cat', 'dog']);
  await box(page).fill('Here you are:\n```\nWord;;Points\nСлово;;Очки\ncat;;1\nCat;;1\nowl;;2\nTotal;;4\n```');
  await expect(entries(page)).toHaveText(['cat', 'owl']);
  await expect(page.getByRole('status').filter({ hasText: '2 words' })).toContainText('repeats dropped: 1');
  await expect(page.locator('.list-question')).toContainText(/“Here you are:”, “Word”, “Слово”,? and 1 more/);
  await audit(page, 'setup');
});

test('markup stays text, no export runs as a formula, and each export comes back the same', async ({ page }) => {
  await newList(page);
  await pick(page, '<i>{ $x }.txt', listFile('markup.txt'));
  await expect(entries(page)).toHaveText(MARKUP);
  await save(page);
  await expect(page.locator('.own-list')).toHaveText(/<i>\{ \$x \}\s*4 words/);
  await page.getByRole('button', { name: 'Edit: <i>{ $x }' }).click();
  const files = { 'a.csv': await exported(page, 'Export as CSV'), 'b.txt': await exported(page, 'Export as text') };
  expect(files['a.csv'].split('\r\n')[3]).toBe(`"'=1+1"`);
  await page.keyboard.press('Escape');

  await extra(page, 'new-words').click();
  for (const [name, text] of Object.entries(files)) {
    await pick(page, name, text);
    await expect(nameField(page)).toHaveValue(name[0]);
    await expect(entries(page)).toHaveText(MARKUP);
  }
});

test('a file that is no list is refused with its cause, and one past the limit is cut only on request', async ({
  page,
}) => {
  await newList(page);
  for (const [name, contents, cause] of [
    ['a.xlsx', 'PK\x03\x04', 'not plain text'],
    ['a.txt', '', 'no entries'],
    ['a.txt', 'cat'.padEnd(2 ** 20 + 1), 'up to 1 MB'],
  ]) {
    await pick(page, name, contents);
    await expect(alert(page, cause)).toBeVisible();
  }
  await expect(box(page)).toHaveValue('');
  await pick(page, 'a.json', '["cat"\n"dog"]');
  await expect(alert(page, 'a mistake near “"dog"]”')).toBeVisible();

  const words = russianWords(20_001);
  await pick(page, `${'n'.repeat(50)}.txt`, words.join('\n'));
  await expect(page.locator('.list-question.open')).toContainText(`From “${words.at(-1)}” on`);
  await answer(page, 'Keep those that fit');
  await save(page);
  await expect(page.locator('.own-list')).toHaveText(/^\s*n{40}\s*20,?000 words/);
  expect(texts((await savedLists(page))[0]).at(-1)).toBe(words.at(-2));
});

test('the decoder is fetched only for a picked file, and if it can’t be had that is said', async ({ page, host }) => {
  const asked = [];
  host.intercept = (path, response) =>
    path.startsWith('decoder') && asked.push(path) && path !== 'decoder-worker.js' && response.writeHead(503).end();
  await newList(page);
  await box(page).fill('cat');
  await expect(entries(page)).toHaveText(['cat']);
  expect(asked).toEqual([]);
  await pick(page, 'a.txt', 'owl');
  await expect(alert(page, 'hasn’t been downloaded')).toBeVisible();
  await expect(entries(page)).toHaveText(['cat']);
});

test('a file in an older encoding is read offline', async ({ page, host }) => {
  await page.goto('./');
  await offlineReady(page);
  await host.stop();
  await page.reload();
  await newList(page);
  await pick(page, 'a.csv', listFile('excel-windows-1251.csv'));
  await expect(entries(page).first()).toHaveText('ёжик');
  await expect.poll(() => page.workers()).toEqual([]);
});
