// The daily challenge. The positions are those that `engine/tests/contract/daily.txt` pins natively, so their
// solutions working here shows that the wasm makes the same ones.

import { held } from './support/cards.js';
import { play } from './support/chess.js';
import { frozenSaves } from './support/games.js';
import { expectAccessible, misfits } from './support/looks.js';
import { savedBy, watchCanvas } from './support/sharing.js';
import { expect, move, offlineReady, screen, store, stored, test } from './support/test.js';

const goal = (page) => page.locator('[data-challenge]');
const verdict = (page) => screen(page, 'result').getByRole('heading', { level: 2 });

/** An init script. Playwright's own clock would bring back the pauses that these tests cut short. */
function setDate(day) {
  const noon = new Date(`${day}T12:00`).getTime();
  window.RealDate ??= Date;
  window.Date = class extends window.RealDate {
    static now = () => noon;
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [noon]));
    }
  };
}

async function visitOn(page, day, route = '') {
  await page.addInitScript(setDate, day);
  await page.goto(`./#/${route}`);
}

/** Plays a card of the hand with the button of that `name`. */
async function lay(page, card, name) {
  await expect(held(page, card)).toHaveAttribute('data-move');
  await held(page, card).press('Enter');
  await move(page, name).press('Enter');
}

test('a Durak ending is solved offline on the second try, beside a saved game that stays as it was', async ({
  page,
  host,
}) => {
  await page.addInitScript(watchCanvas);
  await visitOn(page, '2027-01-03');
  await offlineReady(page);
  const save = frozenSaves('durak')['v1-classic-taking.json'];
  await store(page, 'save:durak', save);
  await host.stop();
  await page.reload();
  await page.getByTestId('daily').click();
  await expect(goal(page)).toContainText('Try 1');
  await expect(page.locator('.rivals-hand [data-card]')).toHaveCount(4);
  await expect(page.getByTestId('hint')).toHaveCount(0);
  const position = await goal(page).getAttribute('data-challenge');

  await lay(page, 'KD', 'lead');
  await page.getByRole('dialog', { name: 'Not that way' }).getByRole('button', { name: 'Try again' }).press('Enter');
  await expect(goal(page)).toContainText('Try 2');
  await lay(page, 'QH', 'lead');
  await lay(page, 'KD', 'lead');
  await expect(held(page, 'AC')).toHaveAttribute('data-move');
  await page.reload();
  await expect(goal(page)).toContainText('Try 2');
  await expect(goal(page)).toHaveAttribute('data-challenge', position);
  await lay(page, 'AC', 'throw-in');
  await lay(page, 'JS', 'lead');
  await lay(page, 'JH', 'throw-in');
  await expect(verdict(page)).toHaveText('Solved on try 2');

  await savedBy(page.getByTestId('share'));
  const painted = await page.evaluate(() => window.painted.texts.map(({ text }) => text).join(' '));
  expect(painted).toMatch(/3\sJanuary.*Solved on try 2.*Streak: 1 day/);
  expect(await stored(page, 'save:durak')).toBe(save);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => /:(history|results|previous|finished|challenge):/.test(key))).toEqual([]);
});

test('a mate in two and the labyrinth of the day before make a streak, which a wrong clock leaves whole', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await visitOn(page, '2027-01-02', 'daily/2027-01-09');
  await expect(page).toHaveURL(/daily\/2027-01-02$/);
  await play(page, 'd7f6');
  expect(await misfits(page, '.bar :is(a, button)')).toEqual([]);
  await expect(page.locator('[data-square="e7"] [data-piece]')).toHaveCount(0);
  await play(page, 'd5d8');
  await expect(verdict(page)).toHaveText('Solved on the first try');
  await expectAccessible(page);

  await page.getByRole('link', { name: /^1 January/ }).click();
  const steps = ['Right', 'Down', 'Left', 'Down', 'Right', 'Left', 'Left', 'Left'];
  for (const [made, step] of steps.entries()) {
    await expect(goal(page)).toContainText(`Moves: ${made} Par: 22`);
    // A key counts only while its button is awake.
    await expect(move(page, step.toLowerCase())).toBeVisible();
    await page.keyboard.press(`Arrow${step}`);
  }
  await expect(verdict(page)).toHaveText('Done in 8 moves, par 22');
  await expect(page.getByTestId('streak')).toHaveText('Streak: 2 days');

  for (const [day, streaks] of [
    ['2031-06-01', 0],
    ['2001-01-01', 1],
    ['2027-01-03', 1],
  ]) {
    await visitOn(page, day);
    await page.reload();
    await expect(page.getByTestId('daily')).toBeVisible();
    await expect(page.getByTestId('daily').getByLabel('Streak: 2 days')).toHaveCount(streaks);
  }
});
