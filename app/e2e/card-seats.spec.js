// People who come late to a card game, or leave it and come back.

import * as merchant from '../src/games/merchant/e2e/support.js';
import * as uno from '../src/games/uno/e2e/support.js';
import * as whist from '../src/games/whist/e2e/support.js';
import { expectUsable, held } from './support/cards.js';
import { button, expect, lift, move, reveal, savedMatch, screen, test } from './support/test.js';

async function arrive(page, name) {
  await page.getByTestId('players').click();
  await button(page, 'Add a player').click();
  await page.getByRole('textbox').fill(name);
  await button(page, 'Add to the game').click();
}

async function turn(page, seat, name) {
  await lift(reveal(page, seat));
  await held(page, name).click();
  await move(page, 'play').click();
}

test('Last Card seats a latecomer on the worst total, which can be undone, and deals them in', async ({ page }) => {
  await uno.sitDown(page, { hands: ['R1', 'G9', 'G8'], board: { rounds: [{ winner: 2, held: [30, 5, 0] }] } });
  await turn(page, 0, 'R1');
  const rows = page.locator('.uno-scores li');
  await expect(screen(page, 'table').locator('.uno-scores')).toBeVisible();
  await arrive(page, 'Lena');
  await expect(rows.last()).toHaveText(/Lena\s*joins with the worst score\s*30/);
  await expectUsable(page);
  await button(page, 'Take it back').click();
  await expect(rows).toHaveCount(3);

  await arrive(page, 'Lena');
  await move(page, 'deal').click();
  await expect(page.locator('.seat small')).toHaveText(Array(4).fill(/[79] cards/));
  await page.locator('.uno-side').getByRole('button').click();
  await expect(page.locator('.uno-rounds tbody tr').last().locator('td')).toHaveText(['30', '(30)', '–']);
});

test('in Whist a latecomer waits out the deal, is in no danger, and gets a hand in the next', async ({ page }) => {
  await whist.sitDown(page, { hands: ['2S 2C 2D', 'AS AC 3D', '3S 3C AD'], options: { quick: true } });
  await arrive(page, 'Lena');
  await expect(page.getByRole('dialog')).toContainText('Lena joins at the next deal');
  await page.keyboard.press('Escape');
  await turn(page, 0, '2S');
  await turn(page, 1, 'AC');
  await expect(page.locator('.seat small')).toHaveText(['out', '2 tricks', '1 trick', 'joins']);
  await expect(page.locator('.whist-danger')).toHaveText('Knocked out: Anna');
  await move(page, 'deal').click();
  await expect(page.locator('.seat small')).toHaveText(['out', 'no tricks', 'no tricks', 'no tricks']);
  expect((await savedMatch(page, 'whist')).state.board.places.map(({ cards }) => cards)).toEqual([0, 2, 2, 2]);
});

test('the teaching game advises a player again once they take their seat back', async ({ page }) => {
  const hands = ['9H 8H 2S 3S', '4C 5C 2D', '6D 7D 3S'];
  await merchant.sitDown(page, { hands, stock: '', options: { open: true, guide: true } });
  await page.getByTestId('players').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Anna' }).click();
  await button(page, 'Give the seat to a bot').click();
  await page.getByRole('button', { name: /Tap again/ }).click();
  await expect(page.locator('.tip')).toContainText('Boris, play 4♣');

  await page.getByTestId('players').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Anna' }).click();
  await button(page, 'Take the seat back').click();
  await merchant.play(page, '4C', 'bank');
  await merchant.play(page, '6D', 'bank');
  await expect(page.locator('.tip')).toContainText('Anna, play 2♠');
});
