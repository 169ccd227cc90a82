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

/**
 * Taps until the result shows, or `until` says to stop. Returns the number of taps.
 * The taps are real touches, so a control that is covered or off the screen fails the test.
 * Four taps in five go to the first of the `favoured` selectors that is on offer, which shortens a long game.
 */
export async function tapAtRandom(page, { seed = 1, limit = 6000, until = () => false, favoured = [] } = {}) {
  const random = seeded(seed);
  for (let taps = 0; taps < limit; taps++) {
    const first = favoured.length > 0 && random() < 0.8 ? favoured : [];
    const found = await page.waitForFunction(aim, [CONTROLS, first, random()], { polling: 10 });
    const target = await found.jsonValue();
    await found.dispose();
    if (target === 'result' || (await until(taps))) return taps;
    await (target.lifts ? finger(page).slide(target, [0, -48], 1) : finger(page).tap(target));
  }
  throw new Error(`no result after ${limit} taps`);
}

/** The middle of a random control, once every control can be tapped. */
function aim([selector, favoured, chance]) {
  if (document.querySelector('[data-screen="result"]')) return 'result';
  const middle = (control) => {
    const box = control.getBoundingClientRect();
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    return control.contains(document.elementFromPoint(x, y)) && { x, y, lifts: 'lift' in control.dataset };
  };
  if (document.querySelector('[aria-disabled="true"][data-move]')) return false;
  const controls = [...document.querySelectorAll(selector)];
  const groups = [...favoured.map((kind) => controls.filter((control) => control.matches(kind))), controls];
  const group = groups.find((group) => group.length > 0);
  return group && controls.every(middle) && middle(group[Math.floor(chance * group.length)]);
}
