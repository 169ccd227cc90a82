// Medals for beating bots, and a person's record against them.

import { position } from '../src/games/durak/e2e/support.js';
import { openSave } from './support/games.js';
import { expect, screen, test } from './support/test.js';

/** Her last card leads itself, and the bot can't beat it. */
async function win(page, level) {
  await openSave(page, 'durak', position({ hands: ['AH', '6S 7S'], stock: '', bots: { 1: level } }));
  await expect(screen(page, 'result')).toBeVisible();
}

test('a first win over a level earns its medal: on the result, on the tile and in the history', async ({ page }) => {
  const medals = page.locator('[data-game="durak"] [data-medals]');
  await page.goto('./');
  await expect(medals).toHaveAttribute('data-medals', '');
  await expect(page.locator('[data-game="spy"] [data-medals]')).toHaveCount(0);

  await win(page, 'strong');
  await expect(page.getByTestId('medal')).toContainText('Gold medal');
  await page.goto('./#/');
  await expect(medals).toHaveAttribute('data-medals', 'strong');

  await page.getByTestId('tonight').click();
  await page.getByTestId('person').click();
  await expect(page.getByTestId('bot-record')).toHaveText('Easy –Normal –Strong 1 of 1');
});
