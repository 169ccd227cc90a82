// Writes the manifest's screenshots and its shortcuts' icons into public/manifest.

import { writeFileSync } from 'node:fs';
import { card, sitDown } from '../src/games/durak/e2e/support.js';
import { sketchCat, startDrawing, takePhone } from './support/talk.js';
import { expect, offlineReady, screen, test } from './support/test.js';

const FOLDER = 'public/manifest';
/** Outlines in a box of 24. */
const ICONS = {
  history: 'M9 20V6h6v14M3 20v-9h6m6 3h6v6H3',
  give: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2h-2zm6 0v2m-6 4h2m4 0h0',
  open: 'M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z',
};

test.use({ viewport: { width: 360, height: 720 } });

/** Playwright itself can't write WebP, which is a third of the size of a JPEG. */
async function shoot(page, name) {
  await page.evaluate(() => document.fonts.ready);
  await expect(page.locator('[aria-disabled="true"]')).toHaveCount(0);
  const devtools = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, ...page.viewportSize(), scale: 1 };
  const { data } = await devtools.send('Page.captureScreenshot', { format: 'webp', quality: 50, clip });
  writeFileSync(`${FOLDER}/${name}.webp`, Buffer.from(data, 'base64'));
}

test('the catalogue', async ({ page }) => {
  await page.goto('./');
  await offlineReady(page);
  await shoot(page, 'catalog');
});

test('a hand of Durak', async ({ page }) => {
  await sitDown(page, {
    hands: ['7S 7D 10C JH QD KH', '8S 9D JC QS 6C 9H', '6S 8D 9C 10S JD QH', '6D 7C 8C 9S 10D JS'],
  });
  await takePhone(page, 0);
  await card(page, '7S').press('Enter');
  await page.evaluate(() => document.activeElement.blur());
  await expect(screen(page, 'private')).toBeVisible();
  await shoot(page, 'cards');
});

test('a drawing', async ({ page }) => {
  await startDrawing(page, ['Anna', 'Boris', 'Vera', 'Gosha']);
  await sketchCat(page);
  await shoot(page, 'drawing');
});

test("the shortcuts' icons", async ({ page }) => {
  for (const [name, outline] of Object.entries(ICONS)) {
    const png = await page.evaluate((outline) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 192, height: 192 });
      const style = { fillStyle: '#17594a', strokeStyle: '#f2b63d', lineWidth: 2, lineCap: 'round', lineJoin: 'round' };
      const context = Object.assign(canvas.getContext('2d'), style);
      context.fillRect(0, 0, 192, 192);
      // A launcher may cut away all but a circle in the middle.
      context.setTransform(4.5, 0, 0, 4.5, 42, 42);
      context.stroke(new Path2D(outline));
      return canvas.toDataURL().split(',')[1];
    }, outline);
    writeFileSync(`${FOLDER}/${name}.png`, Buffer.from(png, 'base64'));
  }
});
