// What the talking games are dealt: the packs, the switches on them, and players' lists.
// records/tests has the dealing itself; these check that the screens are wired to it.

import { alert, plant } from './support/files.js';
import { addList, listsRecord, openLists } from './support/lists.js';
import { extra, judge, pack, readWord, setUp, start, takePhone } from './support/talk.js';
import { button, expect, lift, move, screen, store, stored, test } from './support/test.js';

const record = async (page, key) => JSON.parse(await stored(page, key)).data;

/** The texts of `count` secrets, one after another. */
async function swapThrough(page, secret, count) {
  const texts = [await secret.textContent()];
  while (texts.length < count) {
    await extra(page, 'swap').click();
    await expect(secret).not.toHaveText(texts.at(-1));
    texts.push(await secret.textContent());
  }
  return texts;
}

test('a card keeps to the chosen themes, and its five unplayed words rest', async ({ page }) => {
  await setUp(page, 'word-cards');
  await page.locator('.content summary').click();
  await page.getByTestId('themes').click();
  for (const name of ['Sport', 'All themes', 'Food', 'Animals', 'Done'])
    await button(page.getByRole('dialog'), name).click();
  await page.reload();
  await expect(page.locator('.content summary')).toContainText('Animals, Food');
  await page.getByTestId('start').click();
  await move(page, 'begin').click();
  await move(page, 'number').first().click();
  await readWord(page);
  const dealt = await page.locator('.six-words .big').allTextContents();
  expect(dealt).toHaveLength(6);
  expect(await record(page, 'seen:en:words')).toEqual(dealt.map((word) => word.toLowerCase()));
  expect(await record(page, 'seen:en:words-resting')).toEqual(dealt.slice(1).map((word) => word.toLowerCase()));
  const onTheme = pack('en', 'words').filter(({ theme }) => theme === 'animals' || theme === 'food');
  expect(onTheme.map(({ text }) => text)).toEqual(expect.arrayContaining(dealt));
});

test('with children, nothing hard or grim is dealt or listed, here in the other language', async ({ page }) => {
  await setUp(page, 'situations', { options: { level: 'hard' } });
  await page.getByRole('switch', { name: 'With children' }).check();
  await page.locator('.content summary').click();
  await page.getByRole('button', { name: 'Russian' }).click();
  await page.getByTestId('start').click();
  await takePhone(page);
  const gentle = pack('ru', 'situations').filter(({ level, grim }) => /child|easy/.test(level) && grim === 'no');
  const titles = gentle.map(({ title }) => title);
  expect(titles).toContain(await page.locator('.story h2').textContent());
  await expect(page.locator('.story')).toHaveAttribute('lang', 'ru');

  await extra(page, 'list').click();
  const rows = page.locator('.riddles button');
  await expect(rows).toHaveCount(titles.length);
  expect((await rows.locator('> span').allTextContents()).sort()).toEqual([...titles].sort());
  await expect(rows.filter({ hasText: 'played' })).toHaveCount(0);
  const picked = await rows.first().textContent();
  await rows.first().click();
  await expect(page.locator('.story h2')).toHaveText(picked.trim());
  await lift(extra(page, 'solution'));
  await move(page, 'start').click();
  await expect.poll(() => stored(page, 'seen:ru:situations')).not.toBeNull();
  expect(await record(page, 'seen:ru:situations')).toEqual([picked.trim().toLowerCase().replaceAll('ё', 'е')]);
  await extra(page, 'more').click();
  await judge(page, 'give-up');
  // Children's games are short, and this one was a single riddle.
  await page.getByTestId('rematch').click();
  await takePhone(page);
  await extra(page, 'list').click();
  await expect(rows.filter({ hasText: 'played' })).toHaveText([new RegExp(picked.trim())]);

  await page.goto('./#/settings');
  await expect(page.getByRole('switch', { name: 'With children' })).toBeChecked();
});

test('set-up and the rules in force name the level that children are dealt, and the choice comes back', async ({
  page,
}) => {
  const levels = page.getByRole('group', { name: 'Difficulty' });
  const children = page.getByRole('switch', { name: 'With children' });
  await setUp(page, 'pantomime', { options: { level: 'hard' } });
  await page.locator('details.options:not(.content) summary').click();
  await children.check();
  await expect(levels.locator('[aria-pressed="true"]')).toHaveText('Child and easy');
  await expect(levels).not.toContainText(/Medium|Hard/);
  await children.uncheck();
  await expect(levels.locator('[aria-pressed="true"]')).toHaveText('Hard');

  await children.check();
  await openLists(page, 'pantomime');
  await addList(page, 'words', 'Ours', 'entropy');
  await expect(screen(page, 'setup')).toContainText('Your own lists aren’t filtered');
  await page.getByTestId('start').click();
  await button(page, 'Rules').click();
  await expect(page.getByRole('dialog')).toContainText(/Difficulty: child and easy.*With children.*Your own lists/s);
});

test('lists that are too short to stand alone stop the deal, until the built-in words are let in', async ({
  page,
  host,
}) => {
  await plant(page, host, { lists: listsRecord({ Ours: ['our tent', 'our kettle'] }) });
  for (const [game, words] of Object.entries({ 'word-cards': /6 different.*have 2/, contact: 'single words' })) {
    await openLists(page, game);
    await page.getByRole('switch', { name: 'Use only your lists' }).check();
    await page.getByTestId('start').click();
    await expect(alert(page, words)).toContainText('too short');
    await expect(screen(page, 'setup')).toBeVisible();
    await button(page, 'Add the built-in words').click();
    await expect(page.getByRole('switch', { name: 'Use only your lists' })).not.toBeChecked();
    await page.getByTestId('start').click();
    await expect(screen(page, 'table')).toBeVisible();
  }
});

test('lists that become too short in the middle of a game deal nothing else unasked', async ({ page }) => {
  await start(page, 'contact');
  await store(page, 'lists', listsRecord({ Ours: ['our tent'] }, ['words']));
  await takePhone(page);
  await expect(page.locator('.no-supply')).toContainText('too short');
  expect(await stored(page, 'seen:en:words')).toBeNull();
  await button(page, 'Add the built-in words').click();
  await lift(move(page, 'hold'));
  await expect(page.locator('.hold-face')).not.toBeEmpty();
});

test('a pasted list is kept under its name, dealt as typed, and can be changed and deleted', async ({ page }) => {
  const actions = ['<img src=x onerror=alert(1)>', '{ $name }', 'Заварить чай, не вставая'];
  await setUp(page, 'training');
  await page.locator('.content summary').click();
  await extra(page, 'new-training').click();
  await extra(page, 'save-list').click();
  await expect(page.getByRole('alert')).toContainText('empty');
  await page.getByLabel('Name of the list').fill('Our trip');
  await page
    .locator('textarea')
    .fill(`1. ${actions[0]}\n\n2. ${actions[1]}\n• ${actions[2].normalize('NFD')}\n{ $NAME }`);
  await page.keyboard.press('Escape');
  await extra(page, 'new-training').click();
  await extra(page, 'save-list').click();
  await page.getByRole('switch', { name: 'Use only your lists' }).check();

  await page.reload();
  await page.getByTestId('start').click();
  await takePhone(page);
  const dealt = await swapThrough(page, page.locator('.secret-card .big'), 3);
  expect(dealt.sort()).toEqual(actions);

  await page.goto('./#/new/training');
  await page.locator('.content summary').click();
  await expect(page.locator('.own-list')).toHaveText(/Our trip\s*3 actions/);
  await page.getByRole('button', { name: 'Edit: Our trip' }).click();
  await expect(page.locator('textarea')).toHaveValue(actions.join('\n'));
  await page.locator('textarea').fill('Wave');
  await extra(page, 'save-list').click();
  await expect(page.locator('.own-list')).toHaveText(/Our trip\s*1 action/);
  await page.getByRole('button', { name: 'Edit: Our trip' }).click();
  await page.getByRole('button', { name: 'Delete the list' }).click();
  await page.getByRole('button', { name: 'Delete for good?' }).click();
  await expect(page.locator('.own-list')).toHaveCount(0);
});

test('a riddle with no solution is named, and once mended can be played', async ({ page }) => {
  await setUp(page, 'situations');
  await page.locator('.content summary').click();
  await extra(page, 'new-situations').click();
  await page.locator('textarea').fill('The tea is cold. Why?');
  await extra(page, 'save-list').click();
  await expect(page.getByRole('alert')).toHaveText('“The tea is cold. Why?”: A riddle needs its solution too.');
  await page.locator('textarea').fill('The tea is cold. Why?\nIt is iced tea.\nLook at the glass.');
  await extra(page, 'save-list').click();
  await page.getByRole('switch', { name: 'Use only your lists' }).check();
  await page.getByTestId('start').click();
  await takePhone(page);
  await lift(move(page, 'solution'));
  await move(page, 'start').click();
  for (const name of ['more', 'hint', 'more']) await extra(page, name).click();
  await expect(page.locator('.story')).toHaveText(/The tea is cold. Why\?\s*Look at the glass./);
  await expect(extra(page, 'hint')).toBeDisabled();
});

test('a pack that can’t be had is reported, and dealt from once it can', async ({ page, host }) => {
  host.intercept = (path, response) => path.startsWith('content/') && Boolean(response.writeHead(503).end());
  await start(page, 'pantomime');
  await takePhone(page);
  await expect(page.locator('.no-supply')).toContainText('hasn’t been downloaded');
  host.intercept = () => false;
  await page.getByRole('button', { name: 'Try again' }).click();
  await lift(move(page, 'hold'));
  await expect(page.locator('.hold-face')).not.toBeEmpty();
});

test('damaged lists are set aside with a message, and the game still starts', async ({ page }) => {
  await page.goto('./');
  await store(page, 'lists', '{"format":1,"data":{"lists":[{"na');
  await setUp(page, 'contact');
  await expect(page.getByRole('alert')).toContainText('your own lists');
  await page.getByTestId('start').click();
  expect(await readWord(page)).not.toBe('');
});
