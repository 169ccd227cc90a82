// What holds for every game, without knowing any of them.

import { withoutSettling } from '../src/games/tower/e2e/support.js';
import { everything } from './support/files.js';
import { frozenSaves, GAMES, startAsOffered } from './support/games.js';
import { audit, misfits } from './support/looks.js';
import { CONTROLS, seeded } from './support/tapper.js';
import { button, expect, savedMatch, screen, store, test } from './support/test.js';

const INPUTS = 6;
/** Enough to pick a phone up, choose, and play. */
const KEYS_AN_INPUT = 40;
const AT_REST_MS = 250;

/** The match without what merely looking at it changes. */
async function position(page, id) {
  const { setup, state, rng, log } = await savedMatch(page, id);
  return { setup, state, rng, events: log.entries };
}

/** Presses Enter on a random control, which has to take the focus. */
async function pressAtRandom(page, chance) {
  const focus = ([controls, chance]) => {
    const all = document.querySelectorAll(controls);
    const control = all[Math.floor(chance * all.length)];
    control?.focus();
    return document.querySelector('[data-screen="result"]') || control === document.activeElement;
  };
  await page.waitForFunction(focus, [CONTROLS, chance], { polling: 10 });
  if (await screen(page, 'result').isHidden()) await page.keyboard.press('Enter');
}

/** How many frames are asked for in a while, and how many animations are running after it. */
async function stirring(wait) {
  const request = window.requestAnimationFrame;
  let frames = 0;
  window.requestAnimationFrame = (callback) => ++frames && request(callback);
  await new Promise((done) => setInterval(done, wait));
  window.requestAnimationFrame = request;
  return frames + document.getAnimations().filter(({ playState }) => playState === 'running').length;
}

test.use({ reducedMotion: 'no-preference', speed: 4 });

for (const id of GAMES) {
  test(`${id} is played by keyboard, resumes after a reload at each input, and rests`, async ({ page }) => {
    const random = seeded(1);
    await page.goto('./');
    await startAsOffered(page, id);
    for (let input = 0; input < INPUTS && (await screen(page, 'result').isHidden()); input++) {
      const { state } = await position(page, id);
      let before;
      for (let keys = 0; JSON.stringify(before?.state ?? state) === JSON.stringify(state); keys++) {
        expect(keys, 'keys pressed to no effect').toBeLessThan(KEYS_AN_INPUT);
        await pressAtRandom(page, random());
        await expect(page.locator('[data-dealing]')).toHaveCount(0);
        before = await position(page, id);
      }

      await page.reload();
      await expect(screen(page, 'table').or(screen(page, 'result'))).toBeVisible();
      const after = await position(page, id);
      // A forced move may have followed by itself.
      if (after.events.length === before.events.length) expect(withoutSettling(after, before)).toEqual(before);
      else expect(after.events.slice(0, before.events.length)).toEqual(before.events);
    }
    await expect.poll(() => page.evaluate(stirring, AT_REST_MS)).toBe(0);
  });
}

test.describe('in Russian and in the dark', () => {
  test.use({ reducedMotion: 'reduce', locale: 'ru-RU', colorScheme: 'dark' });

  for (const id of GAMES) {
    test(`${id}'s frozen saves open, and axe finds nothing serious there, in set-up or in the rules`, async ({
      page,
    }) => {
      await page.goto(`./#/new/${id}`);
      await audit(page, 'setup');
      for (const save of Object.values(frozenSaves(id))) {
        await page.goto(`./#/rules/${id}`);
        await expect(page.locator('h3').first()).toBeVisible();
        await store(page, `save:${id}`, save);
        await page.goto(`./#/play/${id}`);
        const shown = screen(page, 'table').or(screen(page, 'result'));
        await audit(page, await shown.getAttribute('data-screen'));
      }
      await page.goto(`./#/rules/${id}`);
      await expect(page.locator('h3').first()).toBeVisible();
      await audit(page, 'rules');
      expect(Object.keys(await everything(page)).filter((key) => key.startsWith('aside'))).toEqual([]);
    });
  }
});

test.describe('in Russian', () => {
  test.use({ reducedMotion: 'reduce', locale: 'ru-RU' });

  const LAYOUTS = {
    small: { width: 320, height: 568 },
    sideways: { width: 667, height: 375 },
    tablet: { width: 820, height: 1180 },
    'tablet sideways': { width: 1180, height: 820 },
    'text at 200%': { width: 390, height: 844, standard: 32 },
  };

  for (const id of GAMES) {
    test(`${id}'s buttons fit every layout, and it can be muted in play`, async ({ page }) => {
      const browser = await page.context().newCDPSession(page);
      await page.goto('./');
      await startAsOffered(page, id);
      for (const [name, { standard = 16, ...viewport }] of Object.entries(LAYOUTS)) {
        await browser.send('Page.setFontSizes', { fontSizes: { standard } });
        await page.setViewportSize(viewport);
        await expect.poll(() => misfits(page, ':is(.bar, .actions) :is(button, a)'), name).toEqual([]);
      }
      await expect(page.locator('html')).toHaveCSS('font-size', '32px');

      await button(page, 'Правила').click();
      await page.getByRole('switch', { name: 'Звук' }).uncheck();
      await expect(page.locator('html')).toHaveAttribute('data-muted');
    });
  }
});
