// Cheat for browser tests: laying out a position, and making a move.

import { held, openTable, split } from '../../../../e2e/support/cards.js';
import { lift, move, reveal } from '../../../../e2e/support/test.js';

const RANKS = split('2 3 4 5 6 7 8 9 10 J Q K A');
export const PACK = [...RANKS.flatMap((rank) => [...'SHCD'].map((suit) => rank + suit)), 'BlackJoker', 'RedJoker'];
const OPTIONS = {
  deck: '54',
  'true-jokers': true,
  passing: false,
  fours: false,
  'last-only': false,
  'no-showdown': false,
};

/** Seat 0 is about to open. Cards that aren't named have been discarded. */
export function sitDown(page, { hands, options = {}, ...people }) {
  const discard = PACK.filter((name) => !hands.flatMap(split).includes(name));
  const board = {
    options: { ...OPTIONS, ...options },
    places: hands.map((hand) => ({ cards: split(hand).length, out: null })),
    turn: 0,
    phase: 'Open',
    pile: { rank: null, stacks: [], passes: 0, emptied: [] },
    settled: null,
    discarded: discard.length,
    fours: [],
  };
  const state = { board, hands, laid: hands.map(() => []), discard: discard.join(' ') };
  return openTable(page, 'cheat', { state, preset: 'classic', ...people });
}

/** A seat takes the phone and lays cards: as sevens if `button` is `open`, or else as what was named. */
export async function lay(page, seat, cards, button = 'believe') {
  await lift(reveal(page, seat));
  for (const name of split(cards)) await held(page, name).click();
  if (button === 'open') await page.locator('.ranks').getByText('7', { exact: true }).click();
  await move(page, button).click();
}
