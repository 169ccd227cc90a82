// A restore that adds to what the phone has, and its undoing, on screen. `records/tests` has the rules of merging.

import { everything, pick, plant, sample } from './support/files.js';
import { expectSeats, openSetUp } from './support/people.js';
import { button, expect, test } from './support/test.js';

const seated = ['Dina', 'Boris'].map((name) => ({ name, avatar: '', bot: null }));
const OWN = { players: JSON.stringify({ format: 1, data: { seated, bench: [] } }) };

async function restore(page) {
  await pick(page, 'backup.json', sample('v1-backup-without-ids.json'));
  await button(page, 'Restore').tap();
  await expect(page.getByText('The backup is restored.')).toBeVisible();
}

test('a restore is undone whole, or but for what has been changed since', async ({ page, host }) => {
  await plant(page, host, OWN);
  await page.goto('./#/settings');
  await restore(page);
  const merged = await everything(page);
  await openSetUp(page, 'uno');
  await expectSeats(page, ['Dina', 'Boris']);
  await expect(button(page, 'Аня, Boris and Owl')).toBeVisible();
  expect(await everything(page)).toEqual(merged);
  await page.goto('./#/settings');
  await button(page, 'Undo the restore').tap();
  await expect(page.getByText('Everything is as it was')).toBeVisible();
  expect(await everything(page)).toEqual(OWN);

  await restore(page);
  await openSetUp(page, 'uno');
  await page.getByLabel('Name of player 1').fill('Zoya');
  await page.goto('./#/settings');
  await button(page, 'Undo the restore').tap();
  await expect(page.getByText('except for what you have played or changed since')).toBeVisible();
  expect(await everything(page)).toEqual({ players: expect.stringContaining('Zoya') });
});
