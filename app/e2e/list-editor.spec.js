// Every control of the list editor and of the panel that opens it, twice and with a change between.
// records/tests has what the editor does with lists and drafts; these check each control's wiring and words.

import { alert, exported, pick, plant } from './support/files.js';
import { answer, box, entries, listsRecord, nameField, openLists, save, savedLists, texts } from './support/lists.js';
import { button, expect, stored, test } from './support/test.js';

const edit = (page, name) => button(page, `Edit: ${name}`).tap();
const close = (page) => button(page, 'Close').tap();
const toggle = (page, name) => page.getByRole('switch', { name }).tap();
const record = async (page, key) => JSON.parse(await stored(page, key)).data;
const contents = async (page) => (await savedLists(page)).map((list) => `${list.name}: ${texts(list).join(' ')}`);

async function confirm(page, name) {
  await button(page, name).tap();
  await button(page, 'Delete for good? Tap again').tap();
}

test.beforeEach(async ({ page, host }) => {
  await plant(page, host, { lists: listsRecord({ Pets: ['cat', 'dog'], Birds: ['owl'] }) });
  await openLists(page, 'pantomime');
});

test('each pencil, Save and Delete act on their own list', async ({ page }) => {
  for (const [name, was, renamed, text] of [
    ['Pets', 'cat\ndog', 'Beasts', 'fox'],
    ['Birds', 'owl', 'Birds', 'owl\nhen'],
  ]) {
    await edit(page, name);
    await expect(box(page)).toHaveValue(was);
    await nameField(page).fill(renamed);
    await box(page).fill(text);
    await save(page);
  }
  expect(await contents(page)).toEqual(['Beasts: fox', 'Birds: owl hen']);
  for (const [name, left] of Object.entries({ Beasts: ['Birds: owl hen'], Birds: [] })) {
    await edit(page, name);
    await confirm(page, 'Delete the list');
    await expect(page.locator('.own-list')).toHaveCount(left.length);
    expect(await contents(page)).toEqual(left);
  }
});

test('each switch and each language changes its own setting, and changes it back', async ({ page }) => {
  const on = async () => (await savedLists(page)).map((list) => list.on);
  for (const now of [true, false]) {
    await toggle(page, 'Use only your lists');
    expect((await record(page, 'lists')).own_only).toEqual(now ? ['words'] : []);
    await toggle(page, 'With children');
    expect((await record(page, 'settings')).children).toBe(now);
    await toggle(page, 'Pets');
    expect(await on()).toEqual([!now, true]);
    for (const birds of [false, true]) {
      await toggle(page, 'Birds');
      expect(await on()).toEqual([!now, birds]);
    }
    for (const [name, code] of Object.entries({ Russian: 'ru', English: null })) {
      await button(page, name).tap();
      await expect(page.locator('.content summary')).toContainText(`In ${name}`);
      expect((await record(page, 'settings')).words_language).toBe(code);
    }
  }
});

test('both exports give what is in the box now, and Discard goes back to what is saved', async ({ page }) => {
  await edit(page, 'Pets');
  for (const word of ['fox', 'hare']) {
    await box(page).fill(word);
    expect(await exported(page, 'Export as text')).toBe(`\ufeff${word}\n`);
    expect(await exported(page, 'Export as CSV')).toBe(`\ufefftext\r\n"${word}"\r\n`);
    await confirm(page, 'Discard the changes');
    await expect(entries(page)).toHaveText(['cat', 'dog']);
  }
  await close(page);
  await expect(page.locator('.own-list').first()).not.toContainText('unsaved');
});

test('each answer’s button changes the preview', async ({ page }) => {
  await page.getByTestId('new-words').tap();
  for (const [text, choices] of [
    ['cat;кот\ndog;пёс', { кот: ['кот', 'пёс'], cat: ['cat', 'dog'], 'All of them': ['cat', 'кот', 'dog', 'пёс'] }],
    ['hen, fox\nowl', { Several: ['hen', 'fox', 'owl'], 'One to a line': ['hen, fox', 'owl'] }],
    ['#tag\ncod', { Keep: ['#tag', 'cod'], 'Leave out': ['cod'] }],
    ['word\neel', { 'Yes, a heading': ['eel'], 'No, an entry': ['word', 'eel'] }],
  ]) {
    await box(page).fill(text);
    for (const [name, gives] of Object.entries(choices)) {
      await answer(page, name);
      await expect(entries(page)).toHaveText(gives);
    }
  }
});

test('leave to go on without a bad entry doesn’t cover the next one', async ({ page }) => {
  await page.getByTestId('new-charades').tap();
  await box(page).fill('car+pet\nseason');
  await answer(page, 'Go on without it');
  await box(page).fill('car+pet\nseason\nmushroom');
  await save(page);
  await expect(alert(page, '“season”')).toBeVisible();
  await answer(page, 'Go on without all 2');
  await save(page);
  expect((await savedLists(page)).at(-1)).toMatchObject({
    name: 'Our list',
    pack: 'charades',
    items: [{ text: 'carpet' }],
  });
});

test('a file sets typing aside, which can be brought back, and Start again empties the sheet', async ({ page }) => {
  await page.getByTestId('new-words').tap();
  for (const [typed, file] of [
    ['cod', 'oak'],
    ['eel', 'elm'],
  ]) {
    await box(page).fill(typed);
    await pick(page, `${file}.txt`, file);
    await expect(entries(page)).toHaveText([file]);
    await expect(nameField(page)).toHaveValue(file);
    await button(page, 'Bring back what you typed').tap();
    await expect(entries(page)).toHaveText([typed]);
    await confirm(page, 'Start again');
    await expect(box(page)).toHaveValue('');
    await expect(nameField(page)).toHaveValue('');
  }
});
