// A child with the phone: taps on anything, menus included. The watch fails it on any crash or leak.

import { sitDown } from './support/durak.js';
import { seeded } from './support/tapper.js';
import { expect, test } from './support/test.js';

const TAPS = 250;

test('tapping and dragging anything at all breaks nothing', async ({ page }) => {
  const random = seeded(1);
  const hands = ['7S 7D 9C QH', '7H 10D QS KH', '7C 8D 9D JC', '6S 8S 9S JS'];
  const layout = { hands, bots: { 3: 'easy' }, options: { transfer: true, 'trump-pass': true } };

  const visited = new Set();
  for (let tap = 0; tap < TAPS; tap++) {
    if (tap % 50 === 0) await sitDown(page, layout);
    const spot = await page.evaluate((chance) => {
      const within = document.querySelector('dialog[open]') ?? document;
      const controls = [...within.querySelectorAll('#app :is(button:enabled, a, summary, [role="switch"])')];
      const control = controls[Math.floor(chance * controls.length)];
      control?.scrollIntoView({ block: 'nearest' });
      const box = (control ?? document.body).getBoundingClientRect();
      return {
        x: box.left + box.width / 2,
        y: box.top + box.height / 2,
        screen: document.querySelector('[data-screen]')?.dataset.screen,
      };
    }, random());
    visited.add(spot.screen);

    const gesture = random();
    await page.mouse.move(spot.x, spot.y);
    if (gesture < 0.15 && spot.screen === 'private') {
      await page.mouse.down();
      await page.mouse.move(195, 300, { steps: 2 });
      await page.mouse.up();
    } else {
      await page.mouse.click(spot.x, spot.y, { clickCount: gesture > 0.8 ? 2 : 1 });
    }
  }
  expect([...visited]).toEqual(expect.arrayContaining(['table', 'private']));
  await expect(page.locator('#crash')).toBeHidden();
});
