// Set-up's players, and the row of unfinished games.

import { button, expect, screen, stored } from './test.js';

export const FIVE = ['Anna', 'Boris', 'Vera', 'Gleb', 'Dina'];

export const nameFields = (page) => page.locator('.players ol input');
export const unfinished = (page) => page.locator('.unfinished .resume');
export const storedPeople = async (page) => JSON.parse(await stored(page, 'players')).data;

/** Each seat in set-up is the name typed in it, or else its animal, or "bot". */
export function expectSeats(page, seats) {
  const read = (rows) =>
    rows.map((row) => row.querySelector('input')).map((field) => (field ? field.value || field.placeholder : 'bot'));
  return expect.poll(() => page.locator('.players ol > li').evaluateAll(read)).toEqual(seats);
}

/** Goes to a game's set-up by way of the catalogue. */
export async function openSetUp(page, game) {
  await page.goto('./#/');
  await page.locator(`[data-game="${game}"]`).tap();
  await expect(screen(page, 'setup')).toBeVisible();
}

/** Makes these people the company, in the set-up of a game that is large enough to offer it. */
export async function paste(page, names) {
  await button(page, 'Paste names').tap();
  await page.getByRole('dialog').getByRole('textbox').fill(names.join('\n'));
  await button(page, `Seat ${names.length} players`).tap();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function gather(page, names) {
  await openSetUp(page, 'uno');
  await paste(page, names);
}

export async function dealAsSet(page) {
  await page.getByTestId('start').tap();
  await expect(screen(page, 'table').or(screen(page, 'private'))).toBeVisible();
}
