// Chess through the screen.

import { readFile } from 'node:fs/promises';
import { expectUsable, openTable } from '../../../../e2e/support/cards.js';
import { clocks, drag, expectSheetStopsClocks, pieceOn, play, square } from '../../../../e2e/support/chess.js';
import { button, expect, move, screen, test } from '../../../../e2e/support/test.js';

/** One player's plate and buttons. */
const side = (page, seat) => page.locator('.side', { has: page.locator(`[data-plate="${seat}"]`) });

async function playAll(page, moves) {
  for (const played of moves.split(' ')) await play(page, played);
}

/** Seat 0 has White. */
function sitAt(page, fen, players = {}) {
  const line = { start: fen, moves: [], position: fen, earlier: [] };
  const options = { clocks: false, minutes: 10, increment: 5 };
  const state = { line, white: 0, increment: 5 };
  return openTable(page, 'chess', { state, seats: 2, options, preset: 'casual', ...players });
}

test('two people play to mate face to face, take a move back by agreement, and save the PGN', async ({ page }) => {
  await page.goto('./#/new/chess');
  await page.getByTestId('face-to-face').check();
  await page.getByTestId('start').click();
  const [white, black] = [side(page, 0), side(page, 1)];
  await expect(black).toHaveCSS('rotate', '180deg');
  await expect(white).toHaveCSS('rotate', 'none');
  await expect(pieceOn(page, 'e8')).toHaveCSS('rotate', '180deg');
  await expect(pieceOn(page, 'e1')).toHaveCSS('rotate', 'none');

  await playAll(page, 'e2e4 f7f5 e4f5');
  await expect(page.locator('.news')).toContainText('pawn e4–f5, takes a pawn');
  await expect(page.locator('.news')).toHaveCSS('rotate', '180deg');
  await expect(white.getByRole('img', { name: 'Captured: pawn' })).toBeVisible();
  await expect(white).toContainText('+1');
  await expect(button(page, 'Take it back')).toHaveCount(0);

  await play(page, 'a7a6');
  await button(black, 'Take a move back').tap();
  await expectUsable(page);
  await move(white, 'decline').tap();
  await expect(pieceOn(page, 'a6')).toBeVisible();
  await button(black, 'Take a move back').tap();
  await move(white, 'accept').tap();
  await expect(pieceOn(page, 'a7')).toBeVisible();
  await expect(square(page, 'f5')).toHaveAccessibleName(/last move/);

  await playAll(page, 'g7g5 d1h5');
  await expect(screen(page, 'result')).toContainText('Checkmate');
  await page.getByTestId('replay').click();
  await page.getByRole('slider').press('End');
  await expect(page.locator('.news')).toContainText(/queen d1–h5.*Checkmate/);
  await button(page, 'Step back').click();
  await expect(page.locator('.news')).toContainText('pawn g7–g5');
  await expect(pieceOn(page, 'd1')).toHaveAttribute('data-piece', 'Q');
  await page.goBack();
  const download = page.waitForEvent('download');
  await button(page, 'Save as PGN').click();
  const pgn = await readFile(await (await download).path(), 'utf8');
  expect(pgn).toContain('[Result "1-0"]\n\n1. e4 f5 2. exf5 g5 3. Qh5# 1-0\n');
});

test('a bot replies and allows a takeback, and the hint finds a promotion that mates', async ({ page }) => {
  await sitAt(page, '7k/5Ppp/8/8/8/8/7P/K5R1 w - -', { bots: { 1: 'easy' } });
  await expect(side(page, 1).getByRole('button')).toHaveCount(0);
  await play(page, 'g1b3');
  await expect(page.locator('.remark')).toHaveText('That piece can’t go there.');
  await drag(page, square(page, 'h2'), square(page, 'h3'));
  await expect(page.locator('.news p').last()).toContainText(/[gh]7–[gh][56]/);
  await button(page, 'Take a move back').tap();
  await expect(pieceOn(page, 'h2')).toBeVisible();
  await expect(page.locator('.news')).toContainText('takes a move back');

  await page.getByTestId('hint').tap();
  await expect(page.locator('.remark')).toContainText('pawn f7–f8');
  await play(page, 'f7f8');
  await button(page, 'rook').tap();
  await expect(screen(page, 'result')).toContainText('Checkmate');
});

test('side by side nothing is turned, and a repetition is claimed with the move that makes it', async ({ page }) => {
  await sitAt(page, 'r3k3/8/8/8/8/8/8/R3K3 w - -');
  await expect(side(page, 1)).toHaveCSS('rotate', 'none');
  await playAll(page, 'a1b1 a8b8 b1a1 b8a8 a1b1 a8b8');
  await expect(button(page, 'Claim a draw')).toHaveCount(0);
  await play(page, 'b1a1');
  await button(page, 'Claim a draw').tap();
  await button(page, 'Play rook b8–a8 and draw? Tap again').tap();
  await expect(screen(page, 'result')).toContainText('Threefold repetition');
});

test.describe('with clocks', () => {
  test.use({ speed: 5 });

  test('they start with the first move and stand under the menu, where a draw is offered', async ({ page }) => {
    await page.goto('./#/new/chess');
    await page.getByRole('button', { name: /^Blitz/ }).click();
    await page.getByTestId('start').click();
    await expect.poll(() => clocks(page)).toEqual(['3:00', '3:00']);
    await play(page, 'e2e4');
    await expectSheetStopsClocks(page, button(side(page, 1), 'Draw or resign'));
    await button(side(page, 1), 'Draw or resign').tap();
    await button(page, 'Offer a draw').tap();
    await move(side(page, 0), 'accept').tap();
    await expect(screen(page, 'result')).toContainText('Drawn by agreement');
  });
});
