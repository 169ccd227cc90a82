// Merchant for browser tests: laying out a position, and making a move.

import { held, openTable, split } from '../../../../e2e/support/cards.js';
import { move } from '../../../../e2e/support/test.js';

const RANKS = split('2 3 4 5 6 7 8 9 10 J Q K A');
const PACK = [...RANKS.flatMap((rank) => [...'SHCD'].map((suit) => rank + suit)), 'BlackJoker', 'RedJoker'];
const OPTIONS = { jokers: 'both', dummy: true, goodwill: true, 'queen-suit': false, open: false, guide: false };

/**
 * The start of seat 0's turn, after `turn` others. `stock` is in the order of drawing; without it, all cards that
 * aren't named are in the stock, and with it they have been discarded.
 */
export function sitDown(page, { hands, dummy = '', stock, turn = 0, options = {}, ...people }) {
  const rest = [...PACK, ...PACK];
  for (const name of [...hands, dummy, stock ?? ''].flatMap(split)) rest.splice(rest.indexOf(name), 1);
  const toDraw = (stock === undefined ? rest.splice(0) : split(stock)).reverse();
  const hand = (cards) => (options.open ? { up: cards, down: 0 } : { up: '', down: split(cards).length });
  const board = {
    options: { ...OPTIONS, ...options },
    places: hands.map((cards) => ({ hand: hand(cards), bank: { piles: ['', '', ''], used: '' }, goodwill: 0 })),
    dummy: hand(dummy),
    stock: toDraw.length,
    discard: rest.join(' '),
    turn: { mover: 0, number: turn, raid: null, refused: [], pending: null, replies: [], coming: 0 },
    phase: 'Move',
    windows: 0,
  };
  const hidden = [...hands, dummy].map((cards) => (options.open ? '' : cards));
  const state = { board, hidden, stock: toDraw, named: hands.map(() => null) };
  return openTable(page, 'merchant', { state, preset: 'classic', note: { queen: null, joker: false }, ...people });
}

/** Taps a card, a button, and perhaps the name of a target. */
export async function play(page, card, button, target) {
  await held(page, card).first().click();
  await move(page, button).click();
  if (target) await move(page, 'target').filter({ hasText: target }).click();
}

export const stall = (page, name) => page.locator(`.stall[aria-label="${name}"]`);

/** Each of a player's piles, by its kind, and what its coin says that it is worth. */
export function bank(page, name) {
  const read = (piles) =>
    Object.fromEntries(piles.map((pile) => [pile.className, pile.querySelector('b').textContent]));
  return () => stall(page, name).locator('.bank > span').evaluateAll(read);
}
