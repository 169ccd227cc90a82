// Typing and drawing outlive a lock screen, a closed sheet, a reload and a slip; and a secret's draft stays secret.

import { cell } from '../src/games/labyrinth/e2e/support.js';
import { setHidden } from './support/builds.js';
import { addList, answer, box, entries, nameField, openLists, save, savedLists, texts } from './support/lists.js';
import { expectHidden, extra, start, startDrawing, takePhone, watchTable } from './support/talk.js';
import { button, expect, lift, move, screen, stored, test } from './support/test.js';

const NAMES = ['Anna', 'Boris', 'Vera', 'Gleb'];

async function lock(page) {
  await setHidden(page, true);
  await setHidden(page, false);
}

async function reopenLists(page) {
  await page.reload();
  await openLists(page, 'pantomime');
}

test.describe('a list', () => {
  test.beforeEach(({ page }) => openLists(page, 'pantomime'));

  test('keeps its draft, answers and all, through a lock screen, other sheets and a reload', async ({ page }) => {
    await addList(page, 'words', 'Pets', 'cat');
    await extra(page, 'new-words').click();
    await nameField(page).fill('Trip');
    await box(page).fill('tent, rope\nkettle');
    await answer(page, 'Several');
    await lock(page);
    await page.keyboard.press('Escape');
    await button(page, 'Edit: Pets').click();
    await box(page).fill('cat\ndog');

    await reopenLists(page);
    await expect(page.locator('.own-list')).toContainText('1 word · unsaved changes');
    await expect(screen(page, 'setup')).not.toContainText('tent');
    await button(page, 'Finish the new list').click();
    await expect(entries(page)).toHaveText(['tent', 'rope', 'kettle']);
    await save(page);
    await button(page, 'Edit: Pets').click();
    await save(page);
    expect((await savedLists(page)).map((list) => [list.name, ...texts(list)].join(' '))).toEqual([
      'Pets cat dog',
      'Trip tent rope kettle',
    ]);
    await expect(page.locator('.content')).not.toContainText(/unsaved|Finish/);
  });
});

test.describe('a secret that is being typed', () => {
  test.beforeEach(({ page }) => page.addInitScript(watchTable));

  /** After a lock screen and after a reload, the table shows none of `typed`, and `reopen` shows all of it. */
  async function expectKept(page, typed, reopen) {
    const fields = page.locator('form .field');
    for (const [index, text] of typed.entries()) await fields.nth(index).pressSequentially(text);
    for (const interrupt of [lock, (page) => page.reload()]) {
      await interrupt(page);
      await expectHidden(page, ...typed);
      await expect(fields).toHaveCount(0);
      await reopen();
      for (const [index, text] of typed.entries()) await expect(fields.nth(index)).toHaveValue(text);
    }
  }

  test('for the hat comes back to its writer, and not to the next', async ({ page }) => {
    await start(page, 'word-cards', { preset: 'hat', names: NAMES });
    await move(page, 'begin').click();
    await takePhone(page, 0);
    await expectKept(page, ['samovar', 'rucksack'], () => takePhone(page, 0));
    await move(page, 'typed').click();
    await takePhone(page, 1);
    await expect(page.getByLabel('Word 1')).toHaveValue('');
  });

  test('as a riddle comes back, also after Back, and is gone once the game has taken it', async ({ page }) => {
    const reopen = () => takePhone(page, 0).then(() => extra(page, 'own').click());
    await start(page, 'situations', { names: NAMES });
    await reopen();
    await expectKept(page, ['Why is the samovar cold', 'Nobody lit it'], reopen);
    await extra(page, 'back').click();
    await extra(page, 'own').click();
    await move(page, 'typed').click();
    await expect(page.locator('.story')).toContainText('Why is the samovar cold');
    await extra(page, 'own').click();
    await expect(page.locator('form .field').first()).toHaveValue('');
  });

  test('by a whole group comes back to that group', async ({ page }) => {
    const reopen = () => takePhone(page).then(() => extra(page, 'own').click());
    await start(page, 'training', { names: NAMES });
    await reopen();
    await expectKept(page, ['Polish the samovar'], reopen);
  });

  test('is not on the screen of a neighbour who looks out of turn', async ({ page }) => {
    await start(page, 'contact', { names: NAMES });
    await takePhone(page, 0);
    await extra(page, 'own').click();
    await page.getByRole('textbox').fill('samovar');
    await lock(page);
    await button(page, 'Players').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Boris' }).click();
    await lift(page.getByRole('dialog').locator('[data-lift]'));
    await expect(screen(page, 'private')).not.toContainText('samovar');
    await expect(page.getByRole('textbox')).toHaveCount(0);
  });
});

test('a cleared pad comes back, even after a reload and a new line', async ({ page }) => {
  await startDrawing(page, NAMES);
  const lines = page.locator('.paper path');
  const draw = async (down, count) => {
    const { x, y } = await page.locator('.paper').boundingBox();
    await page.mouse.move(x + 60, y + down);
    await page.mouse.down();
    await page.mouse.move(x + 200, y + down + 30, { steps: 3 });
    await page.mouse.up();
    await expect(lines).toHaveCount(count);
  };
  await draw(40, 1);
  await draw(80, 2);
  const drawing = await lines.last().getAttribute('d');
  await button(page, 'Clear the page').click();
  await expect(lines).toHaveCount(0);

  await page.reload();
  await move(page, 'resume').click();
  await expect(button(page, 'Bring the drawing back')).toBeEnabled();
  await draw(120, 1);
  await button(page, 'Undo the last line').click();
  await button(page, 'Bring the drawing back').click();
  await expect(lines).toHaveCount(2);
  await expect(lines.last()).toHaveAttribute('d', drawing);
});

test('a map that is shrunk, left and grown again has its drawing', async ({ page }) => {
  const maps = async () => JSON.parse(await stored(page, 'maps')).data;
  await page.goto('./#/new/labyrinth');
  await page.locator('.lab-shelf summary').click();
  await extra(page, 'new-map').click();
  await page.getByLabel('The map’s name').fill('Mill');
  await button(page, 'Larger').click();
  for (const [brush, name] of Object.entries({ treasure: 'E5', forest: 'D2' })) {
    await page.locator(`[data-brush="${brush}"]`).click();
    await cell(page, name).click();
  }
  const drawn = await maps();
  for (const size of [4, 3]) {
    await button(page, 'Smaller').click();
    await expect(page.locator('.lab-cell')).toHaveCount(size * size);
  }

  await page.reload();
  await page.locator('.lab-shelf summary').click();
  await button(page, 'Edit “Mill”').click();
  for (const size of [4, 5]) {
    await button(page, 'Larger').click();
    await expect(page.locator('.lab-cell')).toHaveCount(size * size);
  }
  await expect(cell(page, 'E5')).toHaveAccessibleName(/treasure/i);
  expect(await maps()).toEqual(drawn);
});
