// Backups: what they carry, the preview, and that a restore is all or nothing.

import { writeFileSync } from 'node:fs';
import { position } from '../src/games/durak/e2e/support.js';
import { alert, everything, exported, fillStorage, forbidStorage, pick, plant, sample } from './support/files.js';
import { audit } from './support/looks.js';
import { unfinished } from './support/people.js';
import { expect, screen, test } from './support/test.js';

const FROZEN = sample('v1-backup.json').toString();
const { records: RECORDS } = JSON.parse(FROZEN);
const SAVE = position({ hands: ['7S 8D 9D', '8S 9C 10C'], names: ['Gleb', 'Dina'] });

const backupWith = (records) => JSON.stringify({ ...JSON.parse(FROZEN), records: { ...RECORDS, ...records } });
const group = (page, heading) => page.locator('.changes').filter({ hasText: heading });
const restore = (page) => page.getByRole('button', { name: /^(Restore|Восстановить)$/ }).click();

async function openSettings(page, host, values) {
  await plant(page, host, values);
  await page.goto('./#/settings');
}

test('a backup takes everything to an empty phone, kinds that it has never heard of included', async ({
  page,
  host,
}) => {
  const all = { ...RECORDS, 'yet:to-be-invented': '{"big": 18446744073709551615, 🦊' };
  await openSettings(page, host, { ...all, 'crashes:save:durak': '1', 'previous:durak': '{"cut' });
  await page.evaluate(() => localStorage.setItem('neighbour', 'not ours'));
  const file = await exported(page, 'Save a backup');
  expect(file).not.toContain('not ours');

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await pick(page, 'backup.json', file);
  await expect(group(page, 'Will be added')).toContainText('Аня, <b>Boris</b>');
  await expect(group(page, 'Will be merged')).toBeHidden();
  expect(await everything(page)).toEqual({});
  await restore(page);
  await expect(page.getByText('The backup is restored.')).toBeVisible();
  expect(await everything(page)).toEqual({ ...all, 'aside:1:previous:durak': '{"cut' });

  await pick(page, 'backup.json', file);
  await expect(page.getByText('on this phone already')).toBeVisible();
});

test.describe('in Russian', () => {
  test.use({ locale: 'ru-RU' });

  test('the frozen backup shows what it brings, can be declined, and takes effect at once', async ({ page, host }) => {
    const here = { 'save:durak': SAVE, 'previous:durak': SAVE, 'aside:1:save:durak': 'only copy' };
    await openSettings(page, host, here);
    await pick(page, 'backup.json', FROZEN);
    await expect(page.getByRole('dialog')).toContainText('Копия от 25.12.2026');
    await expect(group(page, 'Добавится')).toContainText(/Дурак\s*Anna, Борис/);
    await expect(group(page, 'Добавится')).toContainText('В поход (2), Charades (1), Riddles (1)');
    await audit(page, 'settings');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await everything(page)).toEqual(here);

    await pick(page, 'backup.json', FROZEN);
    await restore(page);
    await expect(page.getByText('The backup is restored.')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    const asides = { 'aside:1:save:durak': 'only copy', 'aside:01:save:durak': RECORDS['aside:1:save:durak'] };
    expect(await everything(page)).toMatchObject({ ...RECORDS, ...here, ...asides });
    await page.goto('./#/');
    await expect(unfinished(page)).toHaveCount(3);
    await unfinished(page).filter({ hasText: 'Transfer' }).click();
    await expect(screen(page, 'table')).toContainText('Борис');
  });
});

test('a bad file, or one that does not fit, is refused with its cause, and changes nothing', async ({ page, host }) => {
  await openSettings(page, host, { 'save:durak': SAVE });
  for (const [file, words] of [
    [FROZEN.slice(0, -30), 'didn’t download in full'],
    ['cat\ndog', 'isn’t an Igroteka backup'],
    [FROZEN.replace('"format":1', '"format":2'), 'A newer version'],
    [backupWith({ 'save:durak': SAVE.replace('7S', '8S') }), 'couldn’t read a saved game of Durak'],
    [backupWith({ 'setup:durak': '{"format":2}' }), 'A newer version'],
    [backupWith({ lists: RECORDS.lists.replace('{"text":"ёжик"}', '7') }), 'couldn’t read your own lists'],
  ]) {
    await pick(page, 'backup.json', file);
    await expect(alert(page, words)).toContainText('Nothing has been changed');
  }
  // From the disk, since Playwright takes seconds to send the page so large a buffer.
  const huge = test.info().outputPath('backup.json');
  writeFileSync(huge, FROZEN.padEnd(32 * 2 ** 20));
  await page.locator('.picker input').setInputFiles(huge);
  await expect(alert(page, 'over 32 MB')).toContainText('Nothing has been changed');

  await fillStorage(page, 5000);
  await pick(page, 'backup.json', FROZEN);
  await restore(page);
  await expect(alert(page, 'no room for that backup')).toBeVisible();
  await expect(page.locator('html')).not.toHaveAttribute('data-theme');
  expect(await everything(page)).toEqual({ 'save:durak': SAVE });
});

test('where storage is forbidden a backup saves what is in memory, and a restore says why not', async ({ page }) => {
  await forbidStorage(page);
  await page.goto('./#/settings');
  await page.getByRole('button', { name: 'Light' }).click();
  expect(JSON.parse(await exported(page, 'Save a backup')).records.settings).toContain('light');
  await pick(page, 'backup.json', FROZEN);
  await restore(page);
  await expect(alert(page, 'can’t be restored here')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
});
