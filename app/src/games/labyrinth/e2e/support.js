// Labyrinth games on hand-made maps, and a guide who has read the save.

import { craftSave, openSave } from '../../../../e2e/support/games.js';
import { expect, lift, move, reveal, savedMatch, screen } from '../../../../e2e/support/test.js';

const PEOPLE = ['Anna', 'Boris', 'Vera', 'Gosha', 'Dasha', 'Egor', 'Zoya', 'Ilya'];
const AVATARS = ['fox', 'bear', 'owl', 'frog', 'tiger', 'wolf', 'penguin', 'rabbit'];
const SWITCHES = ['river', 'pits', 'tick', 'forest', 'hill', 'building', 'private', 'aloud', 'paper'];
const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const FLOWS = { '^': 'up', '>': 'right', v: 'down', '<': 'left' };

/** The river runs B2 to C2, and the pits lead D2, A4. The exit is right of D4. */
export const MILL = [
  '+--+--+--+--+',
  '|.  . |.  H |',
  '+  +  +  +  +',
  '|.  >  ~  1 |',
  '+  +  +  +  +',
  '|.? .  .  .$|',
  '+  +  +  +  +',
  '|2  A  .  .  ',
  '+--+--+--+--+',
];

export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
export const key = (page, name) => page.locator('.lab-key', { hasText: name });
export const bag = (page) => page.getByTestId('bag');
export const said = (page) => page.locator('.lab-host');
export const surface = (page) => page.getByRole('application');
export const scraps = (page) => surface(page).locator('.scraps > g');
export const saved = (page) => savedMatch(page, 'labyrinth');

/** The middle of a cell of the open pad, by its column and row. */
export async function spot(page, x, y) {
  const box = await surface(page).locator('.lab-world').boundingBox();
  return [box.x + (x + 0.5) * box.width, box.y + (y + 0.5) * box.width];
}

/** Taps a key in the bag of whoever is to move. */
export async function fromBag(page, name) {
  if ((await bag(page).getAttribute('aria-expanded')) === 'false') await bag(page).click();
  await key(page, name).click();
}

/** Opens the pad of whoever is to move. Opening their bag saves waiting for the last player's pad to go. */
export async function openPad(page) {
  await bag(page).click();
  await page.getByTestId('pad').click();
}

export async function name(page, seat, start) {
  await lift(reveal(page, seat));
  await cell(page, start).click();
  await move(page, 'name').click();
}

/** One tap for each word, whoever's turn it is. */
export async function tap(page, moves) {
  for (const name of moves.split(' ')) await move(page, name).click();
}

/** Opens a game on `rows`, in which each player has named their cell of `starts`. */
export async function sitDown(page, { rows = MILL, starts, on = [], names = [], round = 0 }) {
  const size = (rows.length - 1) / 2;
  const options = { size, fakes: 0, ...Object.fromEntries(SWITCHES.map((id) => [id, on.includes(id)])) };
  const belt = { bullets: 3, grenades: 3, bricks: Number(options.building), underfoot: [0, 0, 0, 0] };
  const kit = { ...belt, wounded: false, immune: false, stepped: false };
  const treasures = (row, index) =>
    [...row.matchAll(/[$?]/g)].map((sign) => [
      (index - 1) * 5 + (sign.index - 2) / 3,
      { Treasure: sign[0] === '$' ? 'True' : 'False' },
    ]);
  const state = {
    board: {
      options,
      status: starts.map(() => 'Arriving'),
      first: 0,
      turn: 0,
      round,
      eventful: 0,
    },
    map: rows,
    explorers: starts.map(() => ({ kit, at: 0 })),
    things: rows.flatMap(treasures),
    woken: [],
    fever: 9,
    replay: { map: rows, trail: [] },
  };
  const players = starts.map((_, seat) => ({ name: names[seat] ?? PEOPLE[seat], avatar: AVATARS[seat], bot: null }));
  await openSave(page, 'labyrinth', craftSave('labyrinth', { players, preset: 'first', options }, state, {}));
  for (const [seat, start] of starts.entries()) {
    await name(page, seat, start);
    if (options.private) await move(page, 'put-down').click();
  }
  await expect(screen(page, 'table')).toBeVisible();
}

/** The first step of the shortest way to cell `goal`, or out if there is none, on a map without a forest. */
function towards(rows, start, goal) {
  const sign = (at, dx = 0, dy = 0) => rows[2 * Math.floor(at / 10) + 1 + dy][3 * (at % 10) + 1 + dx];
  const beside = (at, way) => at + STEPS[way][0] + 10 * STEPS[way][1];
  const cells = [...Array(100).keys()].filter((at) => Math.max(at % 10, at / 10) < (rows.length - 1) / 2);
  const pit = (number) => cells.find((at) => sign(at) === String(number));
  const land = (at) => {
    if (FLOWS[sign(at)]) return beside(at, FLOWS[sign(at)]);
    return /\d/.test(sign(at)) ? (pit(Number(sign(at)) + 1) ?? pit(1)) : at;
  };
  const firsts = new Map([[start, null]]);
  for (const [at, first] of firsts) {
    if (at === goal) return first;
    for (const [way, [dx, dy]] of Object.entries(STEPS)) {
      if (sign(at, dx > 0 ? 2 : dx, dy) !== ' ') continue;
      const out = !cells.includes(beside(at, way));
      if (out && goal === undefined) return first ?? way;
      if (!out && !firsts.has(land(beside(at, way)))) firsts.set(land(beside(at, way)), first ?? way);
    }
    if (!firsts.has(land(at))) firsts.set(land(at), first ?? 'stay');
  }
}

/** Whoever has the treasure, or else the first seat, goes straight for the win, while the rest stay put. */
export async function walkToWin(page) {
  for (;;) {
    await expect(move(page, 'stay').or(screen(page, 'result'))).toBeVisible();
    const { board, map, explorers, things } = (await saved(page)).state;
    if (board.end) return;
    const bearer = explorers.findIndex(({ load }) => load);
    const leads = board.turn === Math.max(0, bearer);
    await move(page, leads ? towards(map, explorers[board.turn].at, things[0]?.[0]) : 'stay').click();
  }
}
