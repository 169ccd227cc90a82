// Durak for browser tests: starting a game, laying out a position, and spotting a leaked card.

import { split } from '../../../../e2e/support/cards.js';
import { craftSave, openSave } from '../../../../e2e/support/games.js';
import { expect, screen } from '../../../../e2e/support/test.js';

/** For the random tapper: somebody who takes as often as they defend makes a game several times as long. */
export const FAVOURED = ['.main:not([data-move="take"])', '[data-move="card"]'];

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const PEOPLE = [
  ['Anna', 'fox'],
  ['Boris', 'bear'],
  ['Vera', 'owl'],
  ['Gosha', 'frog'],
  ['Dasha', 'tiger'],
  ['Egor', 'wolf'],
];
const OPTIONS = {
  deck: 36,
  'joker-colour': false,
  transfer: false,
  'trump-pass': false,
  throwers: 'all',
  'throw-by-suit': false,
  teams: false,
  'suit-first': false,
  'first-bout-five': false,
  epaulettes: false,
};

export const card = (page, name) => page.locator(`.hand button:has([data-card="${name}"])`);
export const onTable = (page, name) => page.locator(`.bout [data-card="${name}"]`);

/** From the catalogue to the table, with the players that set-up offers. */
export async function startGame(page, preset = 0) {
  await page.locator('[data-game="durak"]').click();
  await page.locator('.ways button').nth(preset).click();
  await page.getByTestId('start').click();
  await expect(screen(page, 'table')).toBeVisible();
}

/**
 * A save in which `attacker` is about to lead at the next seat, past the first bout. Hearts are trumps unless
 * `stock`, whose first card is the one turned up, says otherwise. All other cards are discarded.
 */
export function position({
  hands,
  attacker = 0,
  stock = '6H AS AC AD KS KC KD',
  options = {},
  bots = {},
  names = [],
  pace = 'discreet',
}) {
  const rules = { ...OPTIONS, ...options };
  const suited = RANKS.slice({ 24: 7, 36: 4 }[rules.deck] ?? 0).flatMap((rank) =>
    [...'SHCD'].map((suit) => rank + suit),
  );
  const pack = rules.deck === 54 ? [...suited, 'RedJoker', 'BlackJoker'] : suited;
  const discard = pack.filter((name) => ![...hands, stock].flatMap(split).includes(name));
  const board = {
    options: rules,
    places: hands.map((hand) => ({ cards: split(hand).length, out: null })),
    trump: split(stock)[0] ?? 'AH',
    stock: split(stock).length,
    discarded: discard.length,
    bout: { attacker, defender: (attacker + 1) % hands.length, pairs: [], taking: false, shown: null },
    phase: 'Lead',
    first_bout: false,
    windows: 0,
  };
  const players = hands.map((_, seat) => ({
    name: names[seat] ?? PEOPLE[seat][0],
    avatar: PEOPLE[seat][1],
    bot: bots[seat] ?? null,
  }));
  const setup = { players, preset: rules.transfer ? 'transfer' : 'classic', options: rules, pace };
  const state = { board, hands, stock: split(stock), discard: discard.join(' ') };
  return craftSave('durak', setup, state, { low: false, cards: '' });
}

/** Opens the table of a `position`. */
export async function sitDown(page, layout) {
  await openSave(page, 'durak', position(layout));
  await expect(screen(page, 'table')).toBeVisible();
}

/**
 * An init script. After every change to the page it reads the true state from the save, and logs an
 * error if the page names a card that has never been public and isn't the holder's own. Unlike the
 * general watch, it doesn't depend on the app marking its secrets.
 */
export function watchCards() {
  let holder;
  document.addEventListener(
    'click',
    ({ target }) => {
      const seat = target.closest('.seat');
      holder = target.closest('[data-testid="reveal"]')?.dataset.seat ?? holder;
      if (seat) holder = [...document.querySelectorAll('.seat')].indexOf(seat);
    },
    true,
  );
  const signs = { S: '♠', H: '♥', C: '♣', D: '♦' };
  const russian = { J: 'В', Q: 'Д', K: 'К', A: 'Т' };

  new MutationObserver(() => {
    const page = document.querySelector('[data-screen="table"], [data-screen="private"], [data-screen="result"]');
    const match = page && JSON.parse(localStorage.getItem('igroteka:save:durak'))?.match;
    if (!match) return;
    const people = match.setup.players.flatMap((player, seat) => (player.bot ? [] : [seat]));
    const viewer = page.dataset.screen === 'private' ? Number(people.length === 1 ? people[0] : holder) : -1;
    const told = JSON.stringify([match.state.board, match.log.entries.filter(([audience]) => audience === 'Table')]);
    const hidden = [...match.state.hands.filter((_, seat) => seat !== viewer), ...match.state.stock]
      .join(' ')
      .split(' ');
    const html = document.getElementById('app').innerHTML + document.title;
    for (const name of hidden.filter((name) => name && !new RegExp(`[" ]${name}[" ]`).test(told))) {
      const [rank, sign] = [name.slice(0, -1), signs[name.at(-1)]];
      const spellings = [`"${name}"`, rank + sign, (russian[rank] ?? rank) + sign];
      if (spellings.some((spelling) => html.includes(spelling)))
        console.error(`${name} leaked on ${page.dataset.screen}`);
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}
