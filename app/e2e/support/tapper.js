// Plays any game by tapping its `[data-move]` controls at random, and sliding up those that open a secret.

import { finger } from './finger.js';

export const CONTROLS = '[data-move], [data-testid="reveal"]:enabled';

/** For `favoured` in a card game: random taps otherwise pick and drop several cards for each that they play. */
export const BUTTONS = ['[data-move]:not([data-move="card"])'];

/** Returns what gives the same numbers from 0 to 1 on every run. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 0x7fffffff;
    return (state % 10007) / 10007;
  };
}

/** A touch costs several times as much as a click, so a long game gets this many, and then one in every few taps. */
const FIRST_TOUCHES = 30;
const CLICKS_BETWEEN_TOUCHES = 15;
const PATIENCE_MS = 15_000;

/**
 * Taps until the result shows, or `until` says to stop. Returns the number of taps.
 * Before each tap, a control that is covered or off the screen fails the test.
 * With `until`, every tap is a real touch. Without it, most taps of a long game are clicks made inside the page.
 * Four taps in five go to the first of the `favoured` selectors that is on offer, which shortens a long game.
 * @param {import('@playwright/test').Page} page
 * @param {{ seed?: number, limit?: number, until?: (taps: number) => unknown, favoured?: string[] }} [options]
 */
export async function tapAtRandom(page, { seed = 1, limit = 6000, until, favoured = [] } = {}) {
  const random = seeded(seed);
  const choose = () => ({ favoured: favoured.length > 0 && random() < 0.8 ? favoured : [], chance: random() });
  let slid = false;
  for (let taps = 0; taps < limit; taps++) {
    // Chrome spends the touch after a slide on stopping its fling. That mustn't be the caller's next touch.
    const length = until || slid || taps < FIRST_TOUCHES ? 1 : CLICKS_BETWEEN_TOUCHES + 1;
    const { clicks, target } = await page.evaluate(clickThenAim, [
      CONTROLS,
      Array.from({ length }, choose),
      PATIENCE_MS,
    ]);
    taps += clicks;
    if (!target || (await until?.(taps))) return taps;
    slid = target.lifts;
    await touch(page, target);
  }
  throw new Error(`no result after ${limit} taps`);
}

/** The control that a `chance` from 0 to 1 picks, once all can be tapped; or nothing, once the result shows. */
export async function aim(page, chance) {
  return (await page.evaluate(clickThenAim, [CONTROLS, [{ favoured: [], chance }], PATIENCE_MS])).target;
}

/** Taps a target, or slides it up if it opens a secret. */
export const touch = (page, target) =>
  target.lifts ? finger(page).slide(target, [0, -48], 1) : finger(page).tap(target);

/**
 * Runs in the page. Clicks a control for each choice but the last, and returns the middle of the last as `target`.
 * There is no target once the result shows.
 */
async function clickThenAim([selector, choices, patience]) {
  const isOver = () => document.querySelector('[data-screen="result"]');
  // The tests speed `setTimeout` up. This priority also goes ahead of painting, which costs more than the click.
  const pause = (delay) => scheduler.postTask(() => {}, { delay, priority: 'user-blocking' });
  const middle = (control) => {
    const box = control.getBoundingClientRect();
    return { x: box.left + box.width / 2, y: box.top + box.height / 2, lifts: 'lift' in control.dataset };
  };
  const isCovered = (control) => {
    const { x, y } = middle(control);
    return !control.contains(document.elementFromPoint(x, y));
  };
  /** The chosen control, once every control can be tapped. */
  const pick = async ({ favoured, chance }) => {
    for (const deadline = Date.now() + patience; !isOver(); await pause(10)) {
      const controls = [...document.querySelectorAll(selector)];
      const obstacle = document.querySelector('[aria-disabled="true"][data-move]') ?? controls.find(isCovered);
      const groups = [...favoured.map((kind) => controls.filter((control) => control.matches(kind))), controls];
      const group = groups.find((group) => group.length > 0);
      if (group && !obstacle) return group[Math.floor(chance * group.length)];
      if (Date.now() > deadline) throw new Error(obstacle ? `can't tap ${obstacle.outerHTML}` : 'nothing to tap');
    }
  };
  for (let clicks = 0; ; clicks++) {
    const control = await pick(choices[clicks]);
    if (!control || clicks === choices.length - 1) return { clicks, target: control && middle(control) };
    control.click();
    await pause(0);
  }
}
