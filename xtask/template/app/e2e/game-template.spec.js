// Game Template through the screen.

import { tapAtRandom } from '../../../../e2e/support/tapper.js';
import { expect, lift, reveal, screen, test } from '../../../../e2e/support/test.js';

test('a number shows only on its owner’s screen, and a random game ends', async ({ page }) => {
  await page.goto('./#/new/game-template');
  await page.getByTestId('start').click();
  await expect(screen(page, 'table').locator('.token')).toHaveText('?');
  await lift(reveal(page, 0));
  await expect(screen(page, 'private').locator('.token')).toHaveText(/^[1-6]$/);
  await expect(page.locator('.token')).toHaveCSS('border-radius', '50%');
  await tapAtRandom(page);
  await expect(screen(page, 'result')).toBeVisible();
});
