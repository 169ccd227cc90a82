// From one game to the next: who is still here, the ways to a replay and its practice, and a day's challenge again.

import { setHidden } from './support/builds.js';
import { play } from './support/chess.js';
import { plant, sample } from './support/files.js';
import { sleep } from './support/finger.js';
import { frozenSaves, openSave, startAsOffered } from './support/games.js';
import { dealAsSet, expectSeats, FIVE, gather, openSetUp, storedPeople, unfinished } from './support/people.js';
import { choosePlayer, confirmLeaving } from './support/seats.js';
import { button, expect, screen, stored, test } from './support/test.js';

const JOURNALLED = frozenSaves('durak')['v1-finished-with-journal.json'];
const company = async (page) => (await storedPeople(page)).seated.map(({ name }) => name);

async function playChess(page, moves) {
  await startAsOffered(page, 'chess');
  for (const move of moves.split(' ')) await play(page, move);
}

test('somebody who leaves a game is offered a seat at the next, and not given one', async ({ page }) => {
  await gather(page, FIVE);
  await openSetUp(page, 'contact');
  await dealAsSet(page);
  await choosePlayer(page, 'Boris');
  await confirmLeaving(page);
  await button(page, 'Take it back').tap();
  await choosePlayer(page, 'Vera');
  await confirmLeaving(page);
  await expect.poll(() => company(page)).toEqual(['Anna', 'Boris', 'Gleb', 'Dina']);

  await openSetUp(page, 'uno');
  await expectSeats(page, ['Anna', 'Boris', 'Gleb', 'Dina']);
  await button(page, 'Vera').tap();
  await expectSeats(page, ['Anna', 'Boris', 'Gleb', 'Dina', 'Vera']);
});

test('the ways to a replay come after a result is drawn, and move nothing', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const room = document.querySelector('.replay-room');
      if (room) window.firstDrawn ??= { links: room.querySelectorAll('a').length, height: room.offsetHeight };
    }).observe(document, { subtree: true, childList: true });
  });
  await openSave(page, 'durak', JOURNALLED);
  await expect(page.getByTestId('replay')).toBeVisible();
  const height = await page.locator('.replay-room').evaluate((room) => room.offsetHeight);
  expect(await page.evaluate(() => window.firstDrawn)).toEqual({ links: 0, height });
});

test('a journal that is cut short has been checked, and gives no way to a replay', async ({ page }) => {
  await openSave(page, 'durak', JOURNALLED.replace(/;[^;]*"}}\s*$/, '"}}'));
  await expect(page.locator('.replay-room > .replay-links')).toHaveCount(2);
  await expect(page.locator('.replay-room a')).toHaveCount(0);
});

test('turning points that are close have pins that are apart, and abandoned practice is not unfinished', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./');
  await playChess(page, 'b2b3 b7b6 c2c3 c7c6 a2a3 a7a6 a3a4 a6a5 b1a3 b8a6 a1b1 a8b8 f2f3 e7e5 g2g4 h7h6 b1a1 d8h4');
  await page.getByTestId('review').click();
  await expect(page.getByTestId('try-again')).toBeVisible({ timeout: 60_000 });
  const pins = await page.locator('.review-pin').evaluateAll((pins) => pins.map((pin) => pin.getBoundingClientRect()));
  expect(pins.length).toBeGreaterThan(1);
  for (const [index, pin] of pins.slice(1).entries()) expect(pin.left).toBeGreaterThanOrEqual(pins[index].right);

  const point = page.getByTestId('turning-point').nth(1);
  await point.click();
  await page.getByTestId('try-again').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Practice');
  await page.goBack();
  await expect(point).toHaveAttribute('aria-pressed', 'true', { timeout: 60_000 });

  await page.getByTestId('try-again').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Practice');
  await setHidden(page, true);
  await setHidden(page, false);
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Practice');
  await page.getByRole('link', { name: 'Back to the review' }).click();
  await expect(point).toHaveAttribute('aria-pressed', 'true', { timeout: 60_000 });
  await page.goBack();
  await expect(page).toHaveURL(/#\/play\/chess$/);
  await expect(screen(page, 'result')).not.toContainText('That was practice');
  await expect(page.getByTestId('review')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Past games')).toBeVisible();
  await expect(unfinished(page)).toHaveCount(0);
});

test.describe('at the real pace', () => {
  test.use({ hurried: false });

  test('a replay pauses behind a lock screen', async ({ page }) => {
    await openSave(page, 'durak', JOURNALLED);
    await page.getByTestId('replay').click();
    await page.getByTestId('replay-play').click();
    await expect(page.getByTestId('replay-play')).toHaveAccessibleName('Pause');
    await setHidden(page, true);
    const stop = await page.getByRole('slider').inputValue();
    await sleep(1500);
    await setHidden(page, false);
    expect(await page.getByRole('slider').inputValue()).toBe(stop);
  });

  test('a challenge can be played again after the phone was locked on its winning move', async ({ page }) => {
    await page.clock.setFixedTime(new Date('2027-01-01T12:00'));
    await page.goto('./#/daily');
    const goal = page.locator('[data-challenge]');
    for (const [made, step] of ['Right', 'Down', 'Left', 'Down', 'Right', 'Left', 'Left', 'Left'].entries()) {
      await expect(goal).toContainText(`Moves: ${made}`);
      await page.keyboard.press(`Arrow${step}`);
    }
    await setHidden(page, true);
    await setHidden(page, false);
    await expect(screen(page, 'result')).toBeVisible();
    expect(await stored(page, 'challenge:2027-01-01')).toBeNull();
    await page.getByTestId('daily-again').click();
    await expect(goal).toContainText('Moves: 0');
  });
});

test('the frozen settings of two people who sit face to face open', async ({ page, host }) => {
  await plant(page, host, { settings: sample('v1-settings-face-to-face.json').toString() });
  await openSetUp(page, 'chess');
  await expect(page.getByTestId('face-to-face')).toBeChecked();
});
