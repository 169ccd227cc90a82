// Moves on a chess board, and positions for Kriegspiel and Swedish Chess.

import { openTable } from './cards.js';
import { middle } from './finger.js';
import { expect } from './test.js';

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -';

/** `within` is the page, or one board's part of it. */
export const square = (within, name) => within.locator(`[data-square="${name}"]`);
export const pieceOn = (within, name) => square(within, name).locator('[data-piece]');
export const station = (page, letter) => page.locator(`[data-board="${letter}"]`);
export const clocks = (page) => page.getByRole('timer').allTextContents();
export const ready = (within) => expect(within.locator('.chessboard.live')).toBeVisible();

/** Taps out a move such as `e2e4`, or a drop such as `N@f3` with the piece's letter as in FEN. */
export async function play(within, move) {
  await ready(within);
  await (move[1] === '@' ? within.locator(`[data-spare="${move[0]}"]`) : square(within, move.slice(0, 2))).tap();
  await square(within, move.slice(2, 4)).tap();
}

export async function drag(page, from, to) {
  const [start, end] = [await middle(from), await middle(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

const clock = (minutes) => ({ left: [minutes * 60_000, minutes * 60_000], since: 0 });

/** Seat 0 has White. */
export function sitAtKriegspiel(page, { fen = START, options: chosen = {}, ...players } = {}) {
  const options = { aloud: false, 'pawn-captures': 'told', captures: 'square', clocks: false, minutes: 15, ...chosen };
  const board = {
    options,
    white: 0,
    turn: fen.includes(' w ') ? 'White' : 'Black',
    number: 1,
    report: {},
    noes: 0,
    any: 'Unasked',
    losses: [0, 0],
    clock: options.clocks ? clock(options.minutes) : null,
  };
  const state = { board, position: fen, refused: [], earlier: [] };
  return openTable(page, 'kriegspiel', { state, seats: 2, note: [], ...players });
}

/** Seats 0 and 2 have White, and both boards have a move. */
export function sitAtSwedishChess(page, { a = START, b = START, options: chosen = {}, ...players } = {}) {
  const usual = { order: 'turns', minutes: 10, 'drop-mates': false, 'plain-promotion': false, 'back-to-pawns': false };
  const options = { ...usual, ...chosen };
  const table = {
    boards: { options, positions: [a, b] },
    swapped: false,
    active: 'A',
    waits: [false, false],
    last: [null, null],
    moves: 0,
    clocks: options.order === 'free' ? [clock(options.minutes), clock(options.minutes)] : null,
    agreed: [false, false, false, false],
  };
  const state = { table, seen: [] };
  return openTable(page, 'swedish-chess', { state, seats: 4, options, preset: 'swedish', ...players });
}

/** The clocks stand while the sheet that `opener` opens is up, and run on by themselves after it. Time must run fast. */
export async function expectSheetStopsClocks(page, opener) {
  await opener.click();
  await expect(page.getByRole('dialog')).toBeVisible();
  const stopped = await clocks(page);
  await page.waitForTimeout(500);
  expect(await clocks(page)).toEqual(stopped);
  await page.keyboard.press('Escape');
  await expect.poll(() => clocks(page)).not.toEqual(stopped);
}
