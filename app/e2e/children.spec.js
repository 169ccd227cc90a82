// A parent and a child who can't read.

import { readFileSync } from 'node:fs';
import { setUp, takePhone } from './support/talk.js';
import { expect, lift, move, offlineReady, test } from './support/test.js';

const names = ['Masha', 'Mum'];
const PICTURED = readFileSync('public/content/pictures.tsv', 'utf8');

async function markMasha(page) {
  await page.getByRole('switch', { name: 'With children' }).check();
  await page.getByTestId('cant-read').getByRole('button', { name: 'Masha' }).tap();
  await page.getByTestId('start').tap();
}

test('offline, a child is dealt a picture in Pantomime, and the table sees it only at the verdict', async ({
  page,
  host,
}) => {
  await setUp(page, 'pantomime', { names });
  await offlineReady(page);
  await host.stop();
  await markMasha(page);
  await takePhone(page, 0);
  await lift(move(page, 'hold'));
  await expect(page.locator('[data-secret] .pictured svg')).toBeVisible();
  const word = await page.locator('.pictured .big').textContent();
  expect(PICTURED.includes(`\t${word}\t`), word).toBe(true);
  await move(page, 'start').click();
  await expect(move(page, 'give-up')).toBeVisible();
  await expect(page.locator('.pictured')).toHaveCount(0);
  await move(page, 'guess').first().click();
  await expect(page.locator('.said .pictured')).toHaveText(word);
});

test('the Tower reads a task to the child in the language of the words, and not to the parent', async ({ page }) => {
  await page.addInitScript(() => {
    window.spoken = [];
    const voices = ['en-GB', 'ru-RU'].map((lang) => ({ lang, localService: true }));
    const speak = ({ lang, text }) => text && window.spoken.push(`${lang} ${text}`);
    Object.defineProperty(window, 'speechSynthesis', { value: { getVoices: () => voices, cancel() {}, speak } });
  });
  const spoken = () => page.evaluate(() => window.spoken);
  await setUp(page, 'tower', { names, preset: 'wooden', options: { wooden: true } });
  await page.locator('details.content > summary').tap();
  await page.getByRole('button', { name: 'Russian' }).tap();
  await markMasha(page);
  await move(page, 'next').click();
  const task = `ru-RU ${await page.locator('.tower-task p').textContent()}`;
  await page.getByTestId('say-again').tap();
  expect(await spoken()).toEqual([task, task]);
  await move(page, 'next').click();
  await expect(page.getByRole('heading', { name: /Mum, pull/ })).toBeVisible();
  await move(page, 'next').click();
  await expect(page.locator('.tower-task p')).toBeVisible();
  expect(await spoken()).toEqual([task, task]);
});
