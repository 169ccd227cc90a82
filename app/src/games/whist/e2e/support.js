// Knockout Whist positions for browser tests.

import { openTable, split } from '../../../../e2e/support/cards.js';

const OPTIONS = {
  'name-trumps': false,
  'dogs-life': false,
  'always-seven': false,
  'free-trumping': false,
  quick: false,
};

/** The start of a deal: hearts are trumps and seat 0 leads. A player with a short hand is on a dog's life. */
export function sitDown(page, { hands, options = {}, ...players }) {
  const counts = hands.map((hand) => split(hand).length);
  const size = Math.max(...counts);
  const board = {
    options: { ...OPTIONS, ...options },
    places: counts.map((cards) => ({ cards, tricks: 0, dog: cards < size, out: null })),
    deal: 8 - size,
    size,
    dealer: hands.length - 1,
    turned: '7H',
    trumps: 'Hearts',
    trick: [],
    last: [],
    queue: [...hands.keys()],
    phase: 'Play',
    dogs_spent: counts.some((cards) => cards < size),
  };
  return openTable(page, 'whist', { state: { board, hands }, ...players });
}
