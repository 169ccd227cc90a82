// What must stay readable: on the smallest phone, from across the table, and to a child who can't read.

import { play, sitAtSwedishChess } from './support/chess.js';
import { sitFaceToFace } from './support/ends.js';
import { startAsOffered } from './support/games.js';
import { misfits } from './support/looks.js';
import { dealAsSet, FIVE, gather, openSetUp } from './support/people.js';
import { readWord, setUp, start, swipe, takePhone } from './support/talk.js';
import { expect, move, screen, test } from './support/test.js';

const SMALL = { width: 320, height: 568 };

/** The least `side`, 'offsetWidth' or 'offsetHeight', of the elements that `selector` finds. */
async function least(page, selector, side = 'offsetWidth') {
  await expect(page.locator(selector).first()).toBeVisible();
  return Math.min(...(await page.locator(selector).evaluateAll((all, side) => all.map((one) => one[side]), side)));
}

for (const order of ['turns', 'free']) {
  test(`a waiting player’s whole reserve can be read in Swedish Chess: ${order}`, async ({ page }) => {
    const laden = '4k3/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - -';
    await sitAtSwedishChess(page, { a: laden, b: laden, options: { order } });
    for (const size of [SMALL, { width: 568, height: 320 }, { width: 390, height: 844 }]) {
      await page.setViewportSize(size);
      await expect.poll(() => least(page, '.spare')).toBeGreaterThanOrEqual(28);
    }
  });
}

test('Whist’s trump card, which lies on its side, is at least a fingertip long', async ({ page }) => {
  await gather(page, FIVE.slice(0, 4));
  await openSetUp(page, 'whist');
  await dealAsSet(page);
  for (const size of [SMALL, { width: 390, height: 844 }]) {
    await page.setViewportSize(size);
    const width = async () => (await page.locator('.whist-side > span > .card').boundingBox()).width;
    await expect.poll(width).toBeGreaterThanOrEqual(44);
  }
});

test('the open hands of Merchant’s lesson can be read on the smallest phone', async ({ page }) => {
  await page.setViewportSize(SMALL);
  await page.goto('./');
  await startAsOffered(page, 'merchant', 1);
  expect(await least(page, '.wares > .card', 'offsetHeight')).toBeGreaterThanOrEqual(21);
});

test('seven explorers sit in one row on the smallest phone', async ({ page }) => {
  await page.setViewportSize(SMALL);
  await gather(page, [...FIVE, 'Egor', 'Zhenya']);
  await openSetUp(page, 'labyrinth');
  await dealAsSet(page);
  await expect(page.locator('.seat')).toHaveCount(7);
  expect(await misfits(page, '.seat')).toEqual([]);
  expect(await least(page, '.seats', 'offsetHeight')).toBeLessThan(60);
});

test('face to face, a chess result is turned toward the far person too', async ({ page }) => {
  await sitFaceToFace(page);
  await setUp(page, 'chess', { preset: 'casual', names: FIVE.slice(0, 2) });
  await dealAsSet(page);
  for (const step of ['f2f3', 'e7e5', 'g2g4', 'd8h4']) await play(page, step);
  const [near, far] = [screen(page, 'result').locator('.ending h2'), page.locator('.far-headline')];
  await expect(near).toContainText('wins');
  await expect(far).toHaveAttribute('data-who', await near.textContent());
  await expect(far).toHaveCSS('rotate', '180deg');
});

for (const id of ['pantomime', 'training']) {
  test(`every button of ${id} has a sign`, async ({ page }) => {
    const unsigned = page.locator('.actions > button:not(:has(.icon))');
    await start(page, id, { names: FIVE });
    await (id === 'pantomime' ? readWord(page) : takePhone(page));
    await expect(move(page, 'start')).toBeVisible();
    await expect(unsigned).toHaveCount(0);
    await move(page, 'start').click();
    await expect(move(page, 'give-up')).toBeVisible();
    await expect(unsigned).toHaveCount(0);
    await move(page, 'give-up').click();
    await expect(move(page, 'reveal')).toBeVisible();
    await expect(unsigned).toHaveCount(0);
  });
}

test('Say, Show, Draw names who guesses', async ({ page }) => {
  await start(page, 'word-cards', { names: FIVE, options: { form: 'explain' } });
  await move(page, 'begin').click();
  // The first is the seeded deal's red number, at which everybody guesses.
  await move(page, 'number').last().click();
  await readWord(page, 0);
  await move(page, 'start').click();
  await expect(page.getByTestId('guessers')).toHaveText('Vera and Dina guess');
});

test.describe('in a first game', () => {
  test.use({ coached: true });
  const skipPictures = (page) => page.getByRole('button', { name: 'Skip', exact: true }).click();

  for (const id of ['durak', 'uno']) {
    test(`face to face, the coaching of ${id} leaves the news in sight`, async ({ page }) => {
      await page.setViewportSize(SMALL);
      await sitFaceToFace(page);
      await gather(page, FIVE.slice(0, 2));
      await openSetUp(page, id);
      await dealAsSet(page);
      await skipPictures(page);
      const header = page.locator('.phone-end > header:has([data-testid="coach"])');
      await expect(header.locator('small')).not.toBeEmpty();
      const [line, news] = [
        await header.getByTestId('coach').boundingBox(),
        await header.locator('small').boundingBox(),
      ];
      const overlap = Math.min(line.y + line.height, news.y + news.height) - Math.max(line.y, news.y);
      expect(overlap).toBeLessThan(2);
    });
  }

  for (const id of ['blitz', 'hat']) {
    test(`three play ${id} with no guest, and its coaching goes at the first swipe`, async ({ page }) => {
      await gather(page, FIVE.slice(0, 3));
      await openSetUp(page, id);
      await expect(page.locator('.ways [aria-pressed="true"] b')).toHaveText('Together');
      await expect(page.locator('.players ol > li')).toHaveCount(3);
      await dealAsSet(page);
      await skipPictures(page);
      await takePhone(page, 0);
      await move(page, 'start').click();
      await expect(page.getByTestId('coach')).toContainText('Swipe right');
      await swipe(page, 90);
      await expect(page.getByTestId('coach')).toHaveCount(0);
    });
  }
});
