// What the browser tests of any card game need: crafted saves, the hand, and checks of the layout.

import { craftSave, openSave } from './games.js';
import { expectAccessible, misfits } from './looks.js';
import { expect, lift, move, offlineReady, screen } from './test.js';

const PEOPLE = ['Anna', 'Boris', 'Vera', 'Gosha', 'Dasha', 'Egor', 'Zoya', 'Ilya', 'Kira', 'Lev'];
const AVATARS = ['fox', 'bear', 'owl', 'frog', 'tiger', 'wolf', 'penguin', 'rabbit', 'panda', 'cat'];

export const split = (cards) => cards.split(' ').filter(Boolean);
export const held = (page, name) => page.locator(`.hand button:has([data-card="${name}"])`);

/** Opens the table of a game whose `state` is laid out by hand. */
export async function openTable(page, game, { state, preset = '', bots = {}, names = [], note = null, ...table }) {
  const { seats = (state.hands ?? state.board.places).length, options = state.board.options } = table;
  const players = Array.from({ length: seats }, (_, seat) => ({
    name: names[seat] ?? PEOPLE[seat],
    avatar: AVATARS[seat],
    bot: bots[seat] ?? null,
  }));
  await openSave(page, game, craftSave(game, { players, preset, options }, state, note));
  await expect(screen(page, 'table')).toBeVisible();
}

/** Gives one `answer` at each first look that the table calls for, and at the mover's, whose screen then stays up. */
export async function passFirstLooks(page, answer = 'order-no') {
  const call = page.getByTestId('reveal');
  do {
    await lift(call);
    await move(page, answer).click();
    await expect(page.locator('.first-look')).toHaveCount(0);
  } while (await screen(page, 'table').isVisible());
}

/** Visits the catalogue, loses the network, and opens a game's set-up after a reload. */
export async function setUpOffline(page, host, game) {
  await page.goto('./');
  await offlineReady(page);
  await host.stop();
  await page.reload();
  await page.locator(`[data-game="${game}"]`).click();
}

/** Every control is whole, on the screen and big enough for a finger, and axe finds nothing serious. */
export async function expectUsable(page) {
  expect(await misfits(page, 'button:not(.held, .spare)')).toEqual([]);
  await expectAccessible(page);
}
