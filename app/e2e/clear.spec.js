// What must stay clear of its neighbours at a table and on a result.

import { sitDown } from '../src/games/whist/e2e/support.js';
import { held } from './support/cards.js';
import { play } from './support/chess.js';
import { sitFaceToFace } from './support/ends.js';
import { dealAsSet } from './support/people.js';
import { setUp } from './support/talk.js';
import { expect, lift, move, reveal, screen, test } from './support/test.js';

const BOTS = { 1: 'plain', 2: 'plain' };
const SMALL = { width: 320, height: 568 };

/** How far, in pixels, two elements reach into each other; not above 0 if they are apart. */
async function overlap(one, other) {
  const [a, b] = [await one.boundingBox(), await other.boundingBox()];
  const along = (start, size) => Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]);
  return Math.min(along('x', 'width'), along('y', 'height'));
}

for (const locale of ['en-GB', 'ru-RU']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('no caption lies on the last trick of a deal of Whist', async ({ page }) => {
      await sitDown(page, { hands: ['AS 2D', '2S KD', '4S 3D'], bots: BOTS });
      await lift(reveal(page, 0));
      await held(page, 'AS').click();
      await move(page, 'play').click();
      // The last cards play themselves.
      await expect(page.locator('.trick.taken [data-card="KD"]')).toBeVisible();
      await expect(page.locator('.chair.captioned:not(.out) .portrait ~ small').first()).toHaveCSS(
        'clip-path',
        'inset(50%)',
      );
    });

    test('face to face, a chess result shows the players’ tiles whole', async ({ page }) => {
      await page.setViewportSize(SMALL);
      await sitFaceToFace(page);
      await setUp(page, 'chess', { preset: 'casual', names: ['Александра', 'Boris'] });
      await dealAsSet(page);
      for (const step of ['f2f3', 'e7e5', 'g2g4', 'd8h4']) await play(page, step);
      await page.getByTestId('rematch').click();
      for (const step of ['e2e4', 'f7f6', 'd2d4', 'g7g5', 'd1h5']) await play(page, step);
      await expect(page.getByTestId('review')).toBeVisible();
      const footer = screen(page, 'result').locator('> footer');
      expect(await overlap(page.locator('.tally tbody'), footer)).toBeLessThanOrEqual(1);
    });

    test.describe('in a first game', () => {
      test.use({ viewport: SMALL, coached: true });

      test('Whist’s tips keep off the player’s name', async ({ page }) => {
        await setUp(page, 'whist', { names: ['Anna', 'Boris', 'Vera'] });
        await page.getByTestId('start').click();
        await page.getByRole('button', { name: /^(Skip|Пропустить)$/ }).click();
        // By the third turn the news has a button, which narrows the tip.
        for (let turn = 0; turn < 3; turn++) {
          await lift(page.getByTestId('reveal'));
          expect(await overlap(page.getByTestId('coach'), page.locator('.chair.own .portrait + b'))).toBeLessThan(1);
          await page.locator('.held:not(.idle)').last().press('Enter');
          await move(page, 'play').click();
        }
      });
    });
  });
}

test('on a small table Whist’s turned card lies on its side, and no bot’s badge covers its count', async ({ page }) => {
  await page.setViewportSize(SMALL);
  await sitDown(page, { hands: ['2S 3S 9D', 'AS KS 2D', '4S 5S 3D'], bots: BOTS });
  await expect(page.locator('.whist-side > span > .card')).toHaveCSS('rotate', '90deg');
  await expect(page.locator('.chair.far')).toHaveCount(2);
  for (const chair of await page.locator('.chair.far').all()) {
    expect(await overlap(chair.locator('.robot'), chair.locator('.backs > b'))).toBeLessThan(1);
  }
});
