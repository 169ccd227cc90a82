// A restore adds to what the phone has; and what was stored before people had ids opens whole.

import { position } from '../src/games/durak/e2e/support.js';
import { everything, pick, plant, sample } from './support/files.js';
import { dealAsSet, expectSeats, openSetUp, unfinished } from './support/people.js';
import { button, expect, savedMatch, screen, test } from './support/test.js';

const WITHOUT_IDS = sample('v1-backup-without-ids.json');
const WITH_COMPANIES = sample('v1-backup-with-companies.json');

const record = (data) => JSON.stringify({ format: 1, data });
const OWN = {
  players: record({ seated: ['Dina', 'Boris'].map((name) => ({ name, avatar: '', bot: null })), bench: [] }),
  lists: record({ lists: [{ name: 'Pets', pack: 'words', on: true, items: [{ text: 'cat' }] }], own_only: [] }),
  maps: record([{ ...JSON.parse(JSON.parse(WITHOUT_IDS).records.maps).data[0], name: 'Ours' }]),
  'seen:en:words': record(['cat']),
  'save:durak': position({ hands: ['7S 8D', '8S 9C'], names: ['Dina', 'Boris'] }),
};

async function restore(page, file) {
  await page.goto('./#/settings');
  await pick(page, 'backup.json', file);
  await button(page, 'Restore').tap();
  await expect(page.getByText('The backup is restored.')).toBeVisible();
}

test('a restore keeps both phones’ things, changes nothing the second time, and can be undone', async ({
  page,
  host,
}) => {
  await plant(page, host, OWN);
  await restore(page, WITHOUT_IDS);
  const merged = await everything(page);
  const data = (key) => JSON.parse(merged[key]).data;
  expect(data('lists').lists.map(({ name }) => name)).toEqual(['Pets', 'В поход']);
  expect(data('maps')).toHaveLength(2);
  const theirs = JSON.parse(JSON.parse(WITHOUT_IDS).records['seen:en:words']).data;
  expect(data('seen:en:words')).toEqual([...theirs, 'cat']);
  await pick(page, 'backup.json', WITHOUT_IDS);
  await expect(page.getByText('on this phone already')).toBeVisible();

  await page.goto('./#/');
  await expect(unfinished(page)).toHaveCount(4);
  await openSetUp(page, 'uno');
  await expectSeats(page, ['Dina', 'Boris']);
  await expect(button(page, 'Аня, Boris and Owl')).toBeVisible();
  expect(await everything(page)).toEqual(merged);

  await page.goto('./#/settings');
  await button(page, 'Undo the restore').tap();
  await expect(page.getByText('Everything is as it was')).toBeVisible();
  expect(await everything(page)).toEqual(OWN);
});

test('undoing a restore leaves what has been changed since', async ({ page, host }) => {
  await plant(page, host, OWN);
  await restore(page, WITH_COMPANIES);
  await openSetUp(page, 'uno');
  await page.getByLabel('Name of player 1').fill('Zoya');
  await page.goto('./#/settings');
  await button(page, 'Undo the restore').tap();
  await expect(page.getByText('except for what you have played or changed since')).toBeVisible();
  expect(await everything(page)).toEqual({ ...OWN, players: expect.stringContaining('Zoya') });
});

test('a phone from before ids keeps its people, games, tally and record', async ({ page, host }) => {
  const { records } = JSON.parse(WITHOUT_IDS);
  await page.clock.setFixedTime(JSON.parse(records['dealt:durak']).data + 1000);
  await plant(page, host, records);
  await page.goto('./');
  await expect(unfinished(page)).toHaveCount(3);
  await button(page, 'Past games').tap();
  await page.locator('.past').tap();
  await expect(screen(page, 'result')).toContainText('Checkmate');
  expect(await everything(page)).toEqual(records);

  await openSetUp(page, 'durak');
  await expectSeats(page, ['Аня', 'Boris', 'Owl']);
  await button(page, 'Owl: remove').tap();
  await button(page, 'Change the order').tap();
  await button(page, 'Аня: move down').tap();
  await page.getByLabel('Name of player 2').fill('Анна');
  await dealAsSet(page);
  expect((await savedMatch(page, 'durak')).setup.series).toEqual([{ places: [2, 1], winners: [1], losers: [0] }]);

  await openSetUp(page, 'word-cards');
  await button(page, 'Together').tap();
  await dealAsSet(page);
  await expect(page.locator('.team-scores li').last()).toHaveText(/1\s*Record/);
  expect(Object.keys(await everything(page)).join()).not.toContain('aside:');
});
