// Tallies, records and past games, when matches are put aside, resumed or restored.

import { fillStorage, pick, plant, sample } from './support/files.js';
import { frozenSaves } from './support/games.js';
import { box, openLists, russianWords } from './support/lists.js';
import { dealAsSet, openSetUp, unfinished } from './support/people.js';
import { button, expect, savedMatch, screen, stored, test } from './support/test.js';

const BACKUP = sample('v1-backup-without-ids.json');
const RECORDS = JSON.parse(BACKUP).records;
const FINISHED = frozenSaves('durak')['v1-finished.json'];
const record = (data) => JSON.stringify({ format: 1, data });

test('a look at last week’s game brings none of its tally into tonight’s', async ({ page, host }) => {
  const old = [RECORDS['save:durak'], RECORDS['previous:durak']].find((save) => JSON.parse(save).match.setup.series[0]);
  await plant(page, host, { players: RECORDS.players, 'save:durak': old, 'dealt:durak': record(1) });
  await openSetUp(page, 'durak');
  await dealAsSet(page);
  await page.goto('./#/');
  await unfinished(page).last().tap();
  await expect.poll(async () => (await savedMatch(page, 'durak')).setup.series).not.toEqual([]);
  await openSetUp(page, 'durak');
  await dealAsSet(page);
  expect((await savedMatch(page, 'durak')).setup.series).toEqual([]);
});

test('a result counts the games that ended while its own was put aside', async ({ page, host }) => {
  const { players, series } = JSON.parse(FINISHED).match.setup;
  const outcome = { places: players.map((_, seat) => seat + 1), winners: [0], losers: [players.length - 1] };
  const results = Array(series.length + 2).fill([players, outcome]);
  await plant(page, host, { 'save:durak': FINISHED, 'results:durak': record(results) });
  await page.goto('./#/play/durak');
  await expect(screen(page, 'result').locator('thead')).toContainText(`${results.length + 1} games`);
});

test('what a backup’s open match carries is kept, though the phone’s own match stays open', async ({ page, host }) => {
  const own = Object.values(frozenSaves('word-cards'))[0];
  await plant(page, host, { 'save:word-cards': own });
  await page.goto('./#/settings');
  await pick(page, 'backup.json', BACKUP);
  await button(page, 'Restore').tap();
  await expect(page.getByText('The backup is restored.')).toBeVisible();
  const tables = JSON.parse(await stored(page, 'carried:word-cards')).data.map(([players]) => players.length);
  expect(tables).toEqual([JSON.parse(RECORDS['save:word-cards']).match.setup.players.length, 2]);
  await pick(page, 'backup.json', BACKUP);
  await expect(page.getByText('on this phone already')).toBeVisible();
});

test('a draft that doesn’t fit costs no past game', async ({ page, host }) => {
  await plant(page, host, { 'finished:durak:1': FINISHED });
  await openLists(page, 'word-cards');
  await fillStorage(page, 100_000);
  await page.getByTestId('new-words').tap();
  await box(page).fill(russianWords(2000).join(', '));
  await expect(page.locator('html')).toHaveAttribute('data-memory');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await stored(page, 'finished:durak:1')).toBe(FINISHED);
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
