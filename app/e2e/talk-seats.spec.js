// People leave, come back and come late in the talking games.

import { extra, inRing, leave, openPlayer, pack, readWord, start, takePhone, undo } from './support/talk.js';
import { button, expect, lift, move, reveal, screen, test } from './support/test.js';

const NAMES = ['Anna', 'Boris', 'Vera', 'Gleb'];

/** Also fails if the news is there for screen readers alone. */
async function expectNews(page, text) {
  await expect(page.locator('.news')).toContainText(text);
  expect((await page.locator('.news').boundingBox()).height).toBeGreaterThan(20);
}

test('Contact shows this round’s word when its host leaves, and when too few stay', async ({ page }) => {
  await start(page, 'contact', { names: NAMES });
  await readWord(page, 0);
  await move(page, 'start').click();
  await move(page, 'guess').click();
  await inRing(page, 1).click();
  const second = await readWord(page, 1);
  await move(page, 'start').click();
  expect(await leave(page, 'Boris')).toContain('word is shown');
  await expect(page.locator('.said .big')).toHaveText(second);
  await expectNews(page, 'Boris leaves the game');
  const third = await readWord(page, 2);
  await move(page, 'start').click();
  expect(await leave(page, 'Gleb')).toContain('the game ends');
  await expect(screen(page, 'result').locator('.said .big')).toHaveText(third);
});

test('a narrator who leaves gives up the solution', async ({ page }) => {
  await start(page, 'situations', { names: NAMES });
  await takePhone(page, 0);
  const title = await page.locator('.story h2').textContent();
  await lift(extra(page, 'solution'));
  await move(page, 'start').click();
  await leave(page, 'Anna');
  const { solution } = pack('en', 'situations').find((riddle) => riddle.title === title);
  await expect(page.locator('.said')).toContainText(solution);
  await expect(reveal(page, 1)).toBeVisible();
});

test('between rounds a player leaves and comes back, and a latecomer can be picked', async ({ page }) => {
  await start(page, 'pantomime', { names: NAMES });
  await leave(page, 'Anna');
  await expect(reveal(page, 1)).toBeVisible();
  await expectNews(page, 'Anna leaves the game');
  await openPlayer(page, 'Anna');
  await button(page, 'Come back in').click();
  await expectNews(page, 'Anna is back');
  await readWord(page, 1);
  await move(page, 'start').click();
  await openPlayer(page, 'Add a player');
  await page.getByRole('textbox').fill('Dina');
  await page.getByRole('textbox').press('Enter');
  await expectNews(page, 'Dina joins the game');
  await move(page, 'guess').click();
  await inRing(page, 4).click();
  await expect(reveal(page, 4)).toBeVisible();
});

test('one leaver from two against two is foretold to leave one team, in the line-up too', async ({ page }) => {
  await start(page, 'word-cards', { names: NAMES });
  expect(await leave(page, 'Gleb')).toContain('one team');
  await expectNews(page, 'play on as one team');
  await undo(page);
  await move(page, 'begin').click();
  await move(page, 'number').first().click();
  const word = await readWord(page, 0);
  await move(page, 'start').click();
  await leave(page, 'Anna');
  await expectNews(page, `Anna leaves. The word was “${word}”`);
  await expect(page.locator('.team-scores li')).toHaveCount(1);
  await expect(reveal(page, 2)).toBeVisible();
});
