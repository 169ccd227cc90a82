// The review on the screen. The games' `tests/advice.rs` check what it finds.

import { expectUsable } from './support/cards.js';
import { pieceOn, play } from './support/chess.js';
import { startAsOffered } from './support/games.js';
import { expect, savedMatch, screen, stored, test } from './support/test.js';

const card = (page) => page.getByTestId('review-card');
/** Briefs are left out too, since they are only a cache. */
const allButPractice = (page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => !/:(practice:|briefs)/.test(key))),
  );

test('a blunder is marked, and trying it again costs no other game and counts for nothing', async ({ page }) => {
  await page.goto('./');
  await startAsOffered(page, 'chess');
  for (const move of ['f2f3', 'e7e5', 'g2g4', 'd8h4']) await play(page, move);
  const address = await page.getByTestId('review').getAttribute('href');
  await page.getByTestId('review').click();
  await expect(card(page)).toContainText(/Played: pawn g2–g4\s*0%/, { timeout: 30_000 });
  await expect(card(page)).toContainText('allows a mate in one');
  await expect(pieceOn(page, 'g2')).toBeVisible();
  await expect(page.locator('.review-pin')).toHaveCount(1);
  await expectUsable(page);
  await page.locator('[data-viewpoint="1"]').click();
  await expect(card(page)).toContainText('no turning point', { timeout: 30_000 });

  await page.goBack();
  await page.getByTestId('rematch').click();
  await play(page, 'e2e4');
  const running = (await savedMatch(page, 'chess')).state;
  expect(await stored(page, 'history:latest')).not.toBeNull();
  await page.goto(`./${address}`);
  await expect(card(page)).toBeVisible();
  const before = await allButPractice(page);
  await page.getByTestId('try-again').click({ timeout: 30_000 });
  await expect(screen(page, 'replay')).toHaveCount(0);
  const { setup } = await savedMatch(page, 'chess', 'practice');
  const turningPoint = `${address}/0/2`;
  expect([setup.practice, ...setup.players.map(({ bot }) => bot)]).toEqual([turningPoint, null, 'plain']);
  await expect(screen(page, 'table').getByRole('heading', { level: 1 })).toHaveText('Practice');
  await expect(pieceOn(page, 'f3')).toBeVisible();

  await play(page, 'g2g4');
  await expect(screen(page, 'result')).toContainText('That was practice');
  await expect(page.getByTestId('review')).toHaveAttribute('href', turningPoint);
  expect(await allButPractice(page)).toEqual(before);
  expect((await savedMatch(page, 'chess')).state).toEqual(running);

  // A rematch is a real game, with no review under it.
  await page.getByTestId('rematch').click();
  await expect(page).toHaveURL(/#\/play\/chess$/);
  await expect(page.getByRole('link', { name: 'Back to the review' })).toHaveCount(0);
  await expect(pieceOn(page, 'f2')).toBeVisible();
  const kept = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => /previous:chess/.test(key)));
  expect(kept.map(([, save]) => JSON.parse(save).match.state)).toEqual([running]);
});
