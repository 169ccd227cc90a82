// Any game, through the handles that all of them have.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, screen } from './test.js';

/** Every game's id. */
export const GAMES = readdirSync('public/rules/en').map((file) => file.replace('.html', ''));

/** A game's frozen saves, by file name. */
export function frozenSaves(id) {
  const folder = `engine/tests/saves/${id}`;
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`, 'utf8')]));
}

/** From the catalogue to the first screen of play, with whatever set-up offers. */
export async function startAsOffered(page, id) {
  await page.locator(`[data-game="${id}"]`).click();
  await page.getByTestId('start').click();
  await expect(screen(page, 'table').or(screen(page, 'private'))).toBeVisible();
}
