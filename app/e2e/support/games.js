// Any game, through the handles that all of them have.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, screen, store } from './test.js';

/** Every game's id. */
export const GAMES = readdirSync('app/src/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((folder) => folder.name.replaceAll('_', '-'))
  .sort();

/**
 * The ids of the games whose `e2e/catalog.json` passes `test`. That file says what the catalogue's filters should
 * make of a game: how many people it suits, with bots if need be, and whether it can be short for three,
 * and is loud in every preset.
 * @param {(facts: {fewest: number, most: number, short: boolean, loud: boolean}) => boolean} test
 */
export const gamesWhere = (test) =>
  GAMES.filter((id) =>
    test(JSON.parse(readFileSync(`app/src/games/${id.replaceAll('-', '_')}/e2e/catalog.json`, 'utf8'))),
  );

/** A game's frozen saves, by file name. */
export function frozenSaves(id) {
  const folder = `engine/src/games/${id.replaceAll('-', '_')}/saves`;
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`, 'utf8')]));
}

/** The text of a save that holds `state`, with nothing logged yet and the same `note` for every seat. */
export function craftSave(game, { players, preset, options, pace = 'discreet' }, state, note = null) {
  const match = {
    setup: { players, preset, options, pace, series: [] },
    state,
    rng: { state: 1, increment: 1 },
    time: 0,
    log: { entries: [], seen: players.map(() => 0) },
    notes: players.map(() => note),
    undo: [],
  };
  return JSON.stringify({ format: 1, game, version: 1, match });
}

/** Stores a save from the settings, where no open game can overwrite it, and goes to its game. */
export async function openSave(page, game, save) {
  await page.goto('./#/settings');
  await expect(screen(page, 'settings')).toBeVisible();
  await store(page, `save:${game}`, save);
  await page.goto(`./#/play/${game}`);
}

/** From the catalogue to the first screen of play, with whatever set-up offers, or else the preset at this position. */
export async function startAsOffered(page, id, preset) {
  await page.locator(`[data-game="${id}"]`).click();
  if (preset !== undefined) await page.locator('.ways button').nth(preset).click();
  await page.getByTestId('start').click();
  await expect(screen(page, 'table').or(screen(page, 'private'))).toBeVisible();
}
