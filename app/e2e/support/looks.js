// What any screen must pass: its controls fit, and axe finds nothing serious.

import { readFileSync } from 'node:fs';
import { expect, screen } from './test.js';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** Controls that are cut off by the screen's edge, too small, or smaller than their words. */
export function misfits(page, selector = ':is(button, a):not(.held, .target, .spare)') {
  return page.locator(`[data-screen] ${selector}`).evaluateAll(async (controls) => {
    await document.fonts.ready;
    const fits = (control) => {
      const box = control.getBoundingClientRect();
      const inside = box.left >= 0 && box.right <= innerWidth && box.top >= 0 && box.bottom <= innerHeight;
      return (
        inside &&
        Math.min(box.width, box.height) >= 44 &&
        (control.matches('.seat') || control.scrollWidth <= control.clientWidth)
      );
    };
    return controls
      .filter((control) => control.checkVisibility() && !fits(control))
      .map((control) => control.outerHTML);
  });
}

/** The cards in the hand whose corner index, rank or suit, is covered or off the screen. */
export function coveredCorners(page) {
  return page.locator('.hand [data-card]').evaluateAll((cards) => {
    const inSight = (card, mark) => {
      const { x, y, width, height } = mark.getBBox();
      // A letter's box has blank bands above and below the ink.
      return [0.05, 0.5, 0.95].every((across) =>
        [0.25, 0.5, 0.8].every((down) => {
          const point = new DOMPoint(x + width * across, y + height * down).matrixTransform(mark.getScreenCTM());
          return card.contains(document.elementFromPoint(point.x, point.y));
        }),
      );
    };
    // A card that lets taps through still hides what is under it.
    for (const card of cards) card.style.pointerEvents = 'auto';
    const covered = cards.filter((card) => {
      const rank = card.querySelector('svg > text');
      return !inSight(card, rank) || !inSight(card, rank.nextElementSibling);
    });
    for (const card of cards) card.style.pointerEvents = '';
    return covered.map((card) => card.dataset.card);
  });
}

/** The cards in the hand that have no square of 32 px to be tapped on. */
export function crampedCards(page) {
  return page.locator('.hand .held').evaluateAll((cards) => {
    const hasRoom = (card) => {
      const { left, top } = card.getBoundingClientRect();
      const isOwn = (across, down) => card.contains(document.elementFromPoint(left + across, top + down));
      const fitsAt = (x, y) =>
        [0, 16, 31.5].every((across) => [0, 16, 31.5].every((down) => isOwn(x + across, y + down)));
      return [0.5, 1, 2, 3, 4, 6, 8, 12].some((x) => [0.5, 1, 2, 4, 8].some((y) => fitsAt(x, y)));
    };
    return cards.filter((card) => !hasRoom(card)).map((card) => card.firstElementChild.dataset.card);
  });
}

/** Axe finds nothing serious on the page. `name` says in a failure what was on show. */
export async function expectAccessible(page, name = 'page') {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  // Every rule runs, but describing the elements that pass and sending them here would take longer than checking them.
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  expect(serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`)).toEqual([]);
}

export async function audit(page, name) {
  await expect(screen(page, name)).toBeVisible();
  await expectAccessible(page, name);
}
