// The "Skip to the result" button; `conductor/tests` skips every game. The pauses are real, or there is nothing to skip.

import * as labyrinth from '../src/games/labyrinth/e2e/support.js';
import { frozenSaves, openSave } from './support/games.js';
import { expect, screen, stored, test } from './support/test.js';

test.use({ hurried: false });

test('a game can be skipped once every seat has been given to a bot', async ({ page }) => {
  const save = JSON.parse(frozenSaves('whist')['v1-dog-in-a-trick.json']);
  for (const player of save.match.setup.players) player.bot = 'plain';
  await openSave(page, 'whist', JSON.stringify(save));
  await page.getByTestId('skip').tap();
  await expect(screen(page, 'result')).toBeVisible({ timeout: 90_000 });
});

test('so can a Labyrinth in which the only person is dead', async ({ page }) => {
  await labyrinth.sitDown(page, { starts: ['A1', 'B1', 'C1'] });
  const save = JSON.parse(await stored(page, 'save:labyrinth'));
  for (const player of save.match.setup.players.slice(0, 2)) player.bot = 'plain';
  save.match.state.board.status[2] = 'Dead';
  await openSave(page, 'labyrinth', JSON.stringify(save));
  await page.getByTestId('skip').tap();
  await expect(screen(page, 'result')).toBeVisible({ timeout: 90_000 });
});
