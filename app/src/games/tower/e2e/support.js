// Tower for browser tests: laying out a tower, and a real finger to play it with.

import { craftSave, openSave } from '../../../../e2e/support/games.js';
import { expect, move, savedMatch, screen } from '../../../../e2e/support/test.js';

const PEOPLE = [
  ['Anna', 'fox'],
  ['Boris', 'bear'],
  ['Vera', 'owl'],
];
const FULL = Array.from({ length: 18 }, (_, level) => [0, 1, 2].map((slot) => 3 * level + slot));

/** Eighteen layers and one block, of which layer 6 has lost a side: without its middle block, 16, it falls. */
export const SHAKY = [...FULL.with(5, [null, 16, 17]), [null, 15, null]];

/** Thirty layers: twenty of two sides, eight of a middle block, and two whole ones. */
export function tall() {
  let block = 0;
  const pattern = (level) => (level >= 28 ? [1, 1, 1] : level % 3 === 2 && level < 24 ? [0, 1, 0] : [1, 0, 1]);
  return Array.from({ length: 30 }, (_, level) => pattern(level).map((there) => (there ? block++ : null)));
}

export const hint = (page) => page.locator('.tower-hint');
export const board = async (page) => (await savedMatch(page, 'tower')).state.board;

/** A fifth of a block's width. */
const SETTLING = 10_000;

/**
 * Blocks go on moving after a reload. This gives a position the motion that it had `before`, provided that
 * no block but the one being handled has moved by more than settling explains.
 */
export function withoutSettling(after, before) {
  const [now, then] = [after, before].map(({ state }) => state.board?.stack?.motion);
  if (!now) return after;
  const moved = then.poses.flatMap((at, index) =>
    Math.abs(now.poses[index] - at) <= SETTLING ? [] : Math.floor(index / 7),
  );
  const position = structuredClone(after);
  if (new Set(moved).size <= 1) position.state.board.stack.motion = then;
  return position;
}

/** Opens an untouched tower whose blocks are alike, but for the `loose` ones and the `tight`. */
export async function sitDown(page, { seats = 3, names = [], layers = FULL, loose = [], tight = [], ...rest } = {}) {
  const options = { tasks: 'friends', place: 'room', wooden: false, strict: false, ...rest.options };
  const players = PEOPLE.slice(0, seats).map(([name, avatar], seat) => ({
    name: names[seat] ?? name,
    avatar,
    bot: null,
  }));
  const thinness = FULL.flat().map((block) => (loose.includes(block) ? 30 : tight.includes(block) ? 0 : 15));
  const board = {
    options,
    present: [...players.keys()],
    turn: 0,
    phase: 'Choosing',
    stack: { thinness, layers, hand: null, motion: { poses: [], resting: true, touched: null } },
    task: null,
    placed: players.map(() => 0),
    last: null,
    loser: null,
    record: null,
    ...rest.board,
  };
  await openSave(page, 'tower', craftSave('tower', { players, preset: 'tasks', options }, { board, written: [] }));
  await expect(screen(page, 'table')).toBeVisible();
}

/** Takes the phone, and waits until the tower may be touched. */
export async function begin(page) {
  await move(page, 'begin').tap();
  await expect(page.getByTestId('assist')).toBeEnabled();
}

/** Switches on the buttons that stand in for a finger. */
export const assist = (page) => move(page, 'assist').tap();

/** The near end of a block, or of a free slot, as it is painted; and a point one unit further out. */
export async function locate(page, id) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return (await page.waitForFunction((id) => document.querySelector('tower-scene').locate(id), id)).jsonValue();
}

export async function tap(page, id) {
  const [end] = await locate(page, id);
  await page.touchscreen.tap(...end);
}

/** Sends touches as a screen does. Each call lists the fingers that are down. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...fingers) =>
    session.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
}

/** Drags from a block's end along its line, in `steps` a frame or more apart. Returns what lifts the finger. */
export async function drag(page, block, { pixels = 135, steps = 36 } = {}) {
  const [[[x, y], out], touch] = [await locate(page, block), await touchScreen(page)];
  const angle = Math.atan2(out[1] - y, out[0] - x);
  await touch('Start', [x, y]);
  for (let step = 1; step <= steps; step++) {
    const far = (pixels * step) / steps;
    await Promise.all([touch('Move', [x + far * Math.cos(angle), y + far * Math.sin(angle)]), page.waitForTimeout(25)]);
  }
  return () => touch('End');
}

/** Eases a block out, with no knock first. */
export async function pull(page, block) {
  const lift = await drag(page, block);
  await expect.poll(async () => (await board(page)).phase).not.toBe('Choosing');
  await lift();
}
