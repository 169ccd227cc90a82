// A result's tally, and what a restore means for updates. `records/tests` has the rules of both.

import { pick, plant, sample } from './support/files.js';
import { frozenSaves } from './support/games.js';
import { button, expect, screen, test } from './support/test.js';

const BACKUP = sample('v1-backup-without-ids.json');
const RECORDS = JSON.parse(BACKUP).records;
const FINISHED = frozenSaves('durak')['v1-finished.json'];
const record = (data) => JSON.stringify({ format: 1, data });

test('a result counts the games that ended while its own was put aside', async ({ page, host }) => {
  const { players, series } = JSON.parse(FINISHED).match.setup;
  const outcome = { places: players.map((_, seat) => seat + 1), winners: [0], losers: [players.length - 1] };
  const results = Array(series.length + 2).fill([players, outcome]);
  await plant(page, host, { 'save:durak': FINISHED, 'results:durak': record(results) });
  await page.goto('./#/play/durak');
  await expect(screen(page, 'result').locator('thead')).toContainText(`${results.length + 1} games`);
});

test('while a restore can be undone, the catalogue doesn’t invite an update’s reload', async ({ page }) => {
  await page.goto('./');
  await expect(page.locator('html')).toHaveAttribute('data-idle');
  await page.goto('./#/settings');
  await pick(page, 'backup.json', JSON.stringify({ ...JSON.parse(BACKUP), records: { lists: RECORDS.lists } }));
  await button(page, 'Restore').tap();
  await page.goto('./#/');
  await expect(screen(page, 'catalog')).toBeVisible();
  await expect(page.locator('html')).not.toHaveAttribute('data-idle');
});
