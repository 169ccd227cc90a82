// "Skip to the result", in every game that bots can be left to finish. The pauses are real, or there is nothing to skip.

import * as labyrinth from '../src/games/labyrinth/e2e/support.js';
import { frozenSaves, openSave } from './support/games.js';
import { expect, screen, stored, test } from './support/test.js';

test.use({ hurried: false });

const SAVES = {
  durak: 'v1-endgame-one-out.json',
  uno: 'v1-between-rounds.json',
  whist: 'v1-dog-in-a-trick.json',
  cheat: 'v1-quick-turning-a-card.json',
  merchant: 'v1-queen-and-joker.json',
  kriegspiel: 'v1-refused-try-with-clocks.json',
  'swedish-chess': 'v1-bughouse-waiting.json',
  labyrinth: 'v1-drawn-map-fleeing.json',
};

for (const [game, name] of Object.entries(SAVES)) {
  test(`${game} can be skipped once every seat has been given to a bot`, async ({ page }) => {
    const save = JSON.parse(frozenSaves(game)[name]);
    for (const player of save.match.setup.players) player.bot = 'plain';
    await openSave(page, game, JSON.stringify(save));
    await page.getByTestId('skip').tap();
    await expect(screen(page, 'result')).toBeVisible({ timeout: 90_000 });
  });
}

test('so can a Labyrinth in which the only person is dead', async ({ page }) => {
  await labyrinth.sitDown(page, { starts: ['A1', 'B1', 'C1'] });
  const save = JSON.parse(await stored(page, 'save:labyrinth'));
  for (const player of save.match.setup.players.slice(0, 2)) player.bot = 'plain';
  save.match.state.board.status[2] = 'Dead';
  await openSave(page, 'labyrinth', JSON.stringify(save));
  await page.getByTestId('skip').tap();
  await expect(screen(page, 'result')).toBeVisible({ timeout: 90_000 });
});
