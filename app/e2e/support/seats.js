// The Players sheet of a game in play.

import { button, expect } from './test.js';

const sheet = (page) => page.getByRole('dialog');

export async function choosePlayer(page, name) {
  await page.getByTestId('players').tap();
  await sheet(page).getByRole('button', { name }).first().tap();
}

export async function confirmLeaving(page) {
  await sheet(page)
    .getByRole('button', { name: /^(Leave the game|Give the seat to a bot)$/ })
    .tap();
  await button(page, 'Sure? Tap again').tap();
  await expect(sheet(page)).toBeHidden();
}

export async function arrive(page, name) {
  await choosePlayer(page, 'Add a player');
  await sheet(page).getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
}
