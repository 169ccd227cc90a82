// Last Card positions for browser tests.

import { openTable, split } from '../../../../e2e/support/cards.js';

const OPTIONS = {
  target: 500,
  'winner-scores': false,
  calling: 'button',
  challenge: false,
  stacking: false,
  'draw-until': false,
  'seven-zero': false,
  'reverse-skips': false,
};

function deck() {
  const pairs = split('1 2 3 4 5 6 7 8 9 S R +2');
  const coloured = [...'RYGB'].flatMap((colour) => ['0', ...pairs, ...pairs].map((sign) => colour + sign));
  return [...coloured, ...split('W W W W W+4 W+4 W+4 W+4')];
}

/** Seat 0 is to play on a red 5, unless `board` says otherwise. `stock` names the next cards to be drawn. */
export function sitDown(page, { hands, stock = '', options = {}, board = {}, ...players }) {
  const rest = deck();
  for (const name of [...hands, stock, 'R5'].flatMap(split)) rest.splice(rest.indexOf(name), 1);
  const state = {
    board: {
      options: { ...OPTIONS, ...options },
      seats: hands.length,
      dealer: hands.length - 1,
      turn: 0,
      clockwise: true,
      colour: 'Red',
      phase: 'Play',
      pause: null,
      silence: null,
      rounds: [],
      ...board,
    },
    hands,
    stock: [...rest, ...split(stock).reverse()].join(' '),
    pile: 'R5',
  };
  return openTable(page, 'uno', { state, preset: 'house', ...players });
}
