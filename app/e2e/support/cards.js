// What the browser tests of any card game need: crafted saves, the hand, and checks of the layout.

import axe from 'axe-core';
import { expect, offlineReady, screen } from './test.js';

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
  const match = {
    setup: { players, preset, options, pace: 'discreet', series: [] },
    state,
    rng: { state: 1, increment: 1 },
    time: 0,
    log: { entries: [], seen: players.map(() => 0) },
    notes: players.map(() => note),
    undo: [],
  };
  const save = JSON.stringify({ format: 1, game, version: 1, match });
  await page.goto('./#/settings');
  await expect(screen(page, 'settings')).toBeVisible();
  await page.evaluate(([key, save]) => localStorage.setItem(key, save), [`igroteka:save:${game}`, save]);
  await page.goto(`./#/play/${game}`);
  await expect(screen(page, 'table')).toBeVisible();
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
  const misfits = await page.locator('[data-screen] button:not(.held, .spare)').evaluateAll((controls) => {
    const fits = (control) => {
      const box = control.getBoundingClientRect();
      const inside = box.left >= 0 && box.right <= innerWidth && box.top >= 0 && box.bottom <= innerHeight;
      const whole = control.matches('.seat') || control.scrollWidth <= control.clientWidth;
      return inside && whole && Math.min(box.width, box.height) >= 44;
    };
    return controls
      .filter((control) => control.checkVisibility() && !fits(control))
      .map((control) => control.outerHTML);
  });
  expect(misfits).toEqual([]);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
