// Every scene of the talking games that random taps reach, on the smallest screen and with long names.

import { frozenSaves, openSave } from './support/games.js';
import { expectAccessible } from './support/looks.js';
import { extra, readWord, start, takePhone } from './support/talk.js';
import { tapAtRandom } from './support/tapper.js';
import { expect, lift, move, test } from './support/test.js';

const NAMES = ['Александра-Виктория Преображенская-Белых', 'Боря', 'Вера', 'Глеб'];
const GAMES = {
  'word-cards': { length: 'laps', laps: 1, form: 'draw' },
  contact: { rounds: 3, count: 3 },
  pantomime: { rounds: 3, charades: true, timer: true, score: true },
  situations: { rounds: 3 },
  training: {},
};

/** Buttons that are too small, off the screen or narrower than their words, and whatever spills out of the board. */
function misfits() {
  const scrolls = (element) => element.closest('.teams, .story, .said');
  const box = (element) => element.getBoundingClientRect();
  const buttons = [...document.querySelectorAll('.play button')].filter((button) => {
    const { left, right, top, bottom, width, height } = box(button);
    const inside = left >= 0 && right <= innerWidth && (scrolls(button) || (top >= 0 && bottom <= innerHeight));
    return width > 0 && !(inside && Math.min(width, height) >= 44 && button.scrollWidth <= button.clientWidth + 2);
  });
  const spilt = [...document.querySelectorAll('.talk > *')].filter(
    (part) => box(part).top < box(part.parentNode).top - 8 || box(part).bottom > box(part.parentNode).bottom + 8,
  );
  return [...buttons, ...spilt].map((element) => element.outerHTML);
}

test.describe('in Russian at 320 px', () => {
  test.use({ locale: 'ru-RU', viewport: { width: 320, height: 568 }, speed: 4 });

  for (const [id, options] of Object.entries(GAMES)) {
    test(`random taps finish ${id}, nothing is clipped, and axe finds nothing serious`, async ({ page }) => {
      const audited = new Set();
      const audit = async () => {
        const scene = await page.evaluate(() =>
          ['.talk, .result', '.hold-face'].map((part) => document.querySelector(part)?.className).join(),
        );
        if (audited.has(scene)) return;
        audited.add(scene);
        expect(await page.evaluate(misfits), scene).toEqual([]);
        await expectAccessible(page, scene);
      };
      await start(page, id, { names: NAMES, options });
      await tapAtRandom(page, { limit: 200, until: audit });
      await audit();
      expect(audited.size).toBeGreaterThan(4);
    });
  }

  for (const count of [5, 30]) {
    test(`the scores of ${count} players all show`, async ({ page }) => {
      const save = JSON.parse(frozenSaves('situations')['v1-between-riddles.json']);
      const seats = [...Array(count).keys()];
      const { setup, state, log } = save.match;
      setup.players = seats.map((seat) => ({ name: `Гость ${seat}`, avatar: 'fox', bot: null }));
      Object.assign(state.board.circle, { present: seats, points: seats.map((seat) => 1 + (seat % 12)) });
      Object.assign(save.match, { notes: seats.map(() => null), undo: [], rng: { state: 1, increment: 1 } });
      log.seen = seats.map(() => 0);
      await openSave(page, 'situations', JSON.stringify(save));
      await expect(page.locator('.points b')).toHaveCount(count);
      for (const score of await page.locator('.points b').all()) await expect(score).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(misfits)).toEqual([]);
    });
  }

  test('the words on a charade’s parts fit them, beside a clock', async ({ page }) => {
    await start(page, 'pantomime', { names: NAMES, preset: 'charades', options: { timer: true } });
    await readWord(page);
    await move(page, 'start').click();
    await expect(move(page, 'part')).toBeVisible();
    const spills = (words) => {
      const [inner, outer] = [words, words.parentNode].map((element) => element.getBoundingClientRect());
      return inner.top < outer.top || inner.bottom > outer.bottom || inner.right > outer.right;
    };
    for (const words of await page.locator('.part > *').all()) expect(await words.evaluate(spills)).toBe(false);
  });

  test('a word of wide letters stays on one line', async ({ page }) => {
    await start(page, 'contact');
    await takePhone(page, 0);
    await extra(page, 'own').click();
    await page.getByRole('textbox').fill('штаны');
    await move(page, 'typed').click();
    await extra(page, 'more').click();
    await lift(extra(page, 'peek-word'));
    await lift(page.locator('.hold button'));
    const lines = (word) => Math.round(word.offsetHeight / Number.parseFloat(getComputedStyle(word).lineHeight));
    expect(await page.locator('.hold-face .big').evaluate(lines)).toBe(1);
  });
});

test.describe('at life speed', () => {
  test.use({ hurried: false });

  test('the second half of a double tap lands on nothing', async ({ page }) => {
    await start(page, 'contact');
    await readWord(page);
    await move(page, 'start').click();
    // "The host got it" appears where "Contact!" was.
    await move(page, 'contact').dblclick({ delay: 30 });
    await expect(move(page, 'break')).toBeVisible();
  });
});
