// The small things that a table notices in the talking games: clocks, news, prompts and swaps.

import * as night from './support/night.js';
import { extra, inRing, judge, pack, readWord, start, startDrawing, takePhone } from './support/talk.js';
import { expect, lift, move, savedMatch, screen, test } from './support/test.js';

const NAMES = ['Anna', 'Boris', 'Vera', 'Gleb'];

async function switchChildren(page, game) {
  await page.goto('./#/settings');
  await page.getByRole('switch', { name: 'With children' }).click();
  await page.goto(`./#/play/${game}`);
}

test('a card is swapped once, a look is old news by the next turn, and Finish leaves a lap to play', async ({
  page,
}) => {
  await start(page, 'word-cards', { names: NAMES });
  await move(page, 'begin').click();
  for (const verdict of ['guess', 'give-up']) {
    await move(page, 'number').first().click();
    await readWord(page);
    await extra(page, 'swap').click();
    await expect(move(page, 'start')).toBeVisible();
    await expect(extra(page, 'swap')).toBeDisabled();
    await move(page, 'start').click();
    await lift(extra(page, 'peek-word'));
    await move(page, 'put-down').click();
    await expect(page.locator('.news')).toContainText('private look');
    await judge(page, verdict);
    await expect(move(page, 'number')).toHaveCount(6);
    await expect(page.locator('.news')).not.toContainText('private look');
  }
  await extra(page, 'finish').click();
  await expect(page.locator('.lead')).toContainText('The last lap');
  await expect(extra(page, 'finish')).toHaveText('Stop right now');
});

test('a charade may be typed whole, as the example has it', async ({ page }) => {
  await start(page, 'pantomime', { preset: 'charades', names: NAMES, options: { typed: true } });
  await takePhone(page, 3);
  await page.getByLabel('Part 1').fill('car+pet');
  await move(page, 'typed').click();
  expect(await readWord(page, 0)).toBe('carpet');
});

test('Applause hides its action from the pupil, by name', async ({ page }) => {
  await start(page, 'training', { names: NAMES });
  for (const pupil of ['Anna', 'Boris']) {
    await expect(extra(page, 'reveal')).toContainText(`${pupil}, look away`);
    await takePhone(page);
    await move(page, 'start').click();
    await lift(extra(page, 'peek-word'));
    await expect(page.locator('.talk h2')).toHaveText(`${pupil} mustn’t see this`);
    await move(page, 'put-down').click();
    await move(page, 'succeed').click();
  }
});

test('a grim riddle goes when With children is switched on, whether offered or in play', async ({ page }) => {
  const grim = pack('en', 'situations').filter((riddle) => riddle.grim === 'yes');
  const [title, titles] = [page.locator('.story h2'), grim.map((riddle) => riddle.title)];
  const pickGrim = async () => {
    await takePhone(page, 0);
    await extra(page, 'list').click();
    await page.getByRole('button', { name: titles[0], exact: true }).click();
    await expect(title).toHaveText(titles[0]);
  };
  await start(page, 'situations');
  await pickGrim();
  await page.reload();
  await switchChildren(page, 'situations');
  await takePhone(page, 0);
  expect(titles).not.toContain(await title.textContent());

  await page.reload();
  await switchChildren(page, 'situations');
  await pickGrim();
  await lift(extra(page, 'solution'));
  await move(page, 'start').click();
  await expect(screen(page, 'table')).toContainText(grim[0].text);
  await switchChildren(page, 'situations');
  await expect(screen(page, 'table')).toContainText('too grim');
  await expect(title).toHaveCount(0);
  await move(page, 'swap').click();
  await takePhone(page, 0);
  expect(titles).not.toContain(await title.textContent());
});

test.describe('against the clock', () => {
  night.test('Pantomime’s clock waits while the table says who guessed, and runs on after Back', async ({ page }) => {
    await start(page, 'pantomime', { names: NAMES, options: { timer: true, seconds: 60 } });
    await readWord(page, 0);
    await move(page, 'start').click();
    await move(page, 'guess').click();
    await expect(inRing(page, 1)).toBeEnabled();
    await night.skip(page, 70_000);
    await expect(inRing(page, 1)).toBeEnabled();
    await extra(page, 'back').click();
    await expect(page.getByRole('timer')).toBeVisible();
    await expect(page.getByText('Time’s up!')).toHaveCount(0);
    await night.skip(page, 60_000);
    await expect(page.locator('.talk h2')).toHaveText('Time’s up!');
  });

  night.test('the line that is being drawn at the bell is kept', async ({ page }) => {
    await startDrawing(page, NAMES);
    const { x, y } = await page.locator('.paper').boundingBox();
    await page.mouse.move(x + 60, y + 60);
    await page.mouse.down();
    await page.mouse.move(x + 200, y + 120, { steps: 3 });
    await night.skip(page, 60_000);
    await expect(move(page, 'miss')).toBeVisible();
    await page.mouse.up();
    await expect(page.locator('.paper path')).toHaveCount(1);
    expect((await savedMatch(page, 'word-cards')).state.board.turn.sketch).toHaveLength(1);
  });
});
