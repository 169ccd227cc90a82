// What every game does alike: sounds, asking twice, and remembering a choice.

import { readFile } from 'node:fs/promises';
import * as cheat from '../src/games/cheat/e2e/support.js';
import * as durak from '../src/games/durak/e2e/support.js';
import * as merchant from '../src/games/merchant/e2e/support.js';
import * as whist from '../src/games/whist/e2e/support.js';
import { held } from './support/cards.js';
import { play, ready, sitAtKriegspiel, sitAtSwedishChess, station } from './support/chess.js';
import * as night from './support/night.js';
import { extra, inRing, start, takePhone } from './support/talk.js';
import { button, expect, heard, lift, move, reveal, screen, test } from './support/test.js';

const ALARM = ['tone alarm', 'buzz', 'flash'];

test('Labyrinth keeps the chosen map while it is on the shelf', async ({ page }) => {
  const summary = page.locator('.lab-shelf summary');
  const buffer = await readFile('engine/src/games/labyrinth/maps/v1-old-mill.json');
  await page.goto('./#/new/labyrinth');
  await summary.click();
  await page.getByLabel('Open a file').setInputFiles({ name: 'map.json', mimeType: 'text/plain', buffer });
  await expect(summary).toContainText('Старая мельница');

  await page.getByRole('link', { name: 'Rules' }).click();
  await expect(screen(page, 'rules')).toBeVisible();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(summary).toContainText('Старая мельница');

  await page.evaluate(() => localStorage.removeItem('igroteka:maps'));
  await page.reload();
  await expect(summary).not.toContainText('Старая мельница');
});

test('a question is withdrawn by a tap elsewhere, or when the focus moves on', async ({ page }) => {
  const [resign, sure] = [button(page, 'Resign'), button(page, 'Resign? Tap again')];
  await sitAtKriegspiel(page);
  await lift(reveal(page, 0));
  await button(page, 'Game menu').click();
  for (const turnAway of [
    () => page.getByRole('heading', { name: 'Game menu' }).tap(),
    () => sure.press('Shift+Tab'),
  ]) {
    await resign.click();
    await expect(sure).toBeVisible();
    await turnAway();
    await expect(resign).toBeVisible();
  }
  await resign.click();
  await sure.click();
  await expect(screen(page, 'result')).toBeVisible();
});

for (const [game, sitDown, card, name] of [
  ['Whist', (page) => whist.sitDown(page, { hands: ['9S 2C 3C', 'KS 4S AH'] }), '9S', 'play'],
  ['Durak', (page) => durak.sitDown(page, { hands: ['6S AH KH', '7S 8C 9C'] }), '6S', 'lead'],
  ['Merchant', (page) => merchant.sitDown(page, { hands: ['9S 2C 3C', '4S 5S 6S'] }), '9S', 'bank'],
]) {
  test(`in ${game} a card sounds once when it is played, and not when it is picked`, async ({ page }) => {
    await sitDown(page);
    await lift(reveal(page, 0));
    await held(page, card).click();
    await expect(move(page, name)).toBeVisible();
    expect(await heard(page)).toEqual([]);
    await move(page, name).click();
    await expect.poll(() => heard(page)).toEqual(['tone card']);
    await page.reload();
    await lift(reveal(page, 1));
    await expect(screen(page, 'private')).toBeVisible();
    expect(await heard(page)).toEqual([]);
  });
}

for (const [what, cards, tone] of [
  ['the truth', '7S 7C', 'tone right'],
  ['a lie', '8S 9S', 'tone wrong'],
]) {
  test(`in Cheat ${what} sounds like any card until it is turned`, async ({ page }) => {
    await cheat.sitDown(page, { hands: ['7S 7C 8S 9S', '8H 6H', '9H 6C'] });
    await cheat.lay(page, 0, cards, 'open');
    await expect(move(page, 'doubt')).toBeVisible();
    expect(await heard(page)).toEqual(['tone card']);
    await move(page, 'doubt').click();
    await move(page, 'turn').first().press('Enter');
    await expect.poll(() => heard(page)).toEqual(['tone card', tone]);
  });
}

test('a solved riddle is cheered', async ({ page }) => {
  await start(page, 'situations');
  await takePhone(page, 0);
  await lift(extra(page, 'solution'));
  await move(page, 'start').click();
  await move(page, 'solve').click();
  expect(await heard(page)).toEqual([]);
  await inRing(page, 2).click();
  await expect.poll(() => heard(page)).toEqual(['tone right']);
});

test.describe('five minutes later', () => {
  night.test('a Kriegspiel flag falls with an alarm', async ({ page }) => {
    await sitAtKriegspiel(page, { options: { clocks: true, minutes: 5 } });
    await lift(reveal(page, 0));
    await ready(page);
    await night.skip(page, 300_000);
    await expect(screen(page, 'result')).toBeVisible();
    expect(await heard(page)).toEqual(ALARM);
  });

  night.test('in Swedish Chess a move clacks, and the first of two flags falls with an alarm', async ({ page }) => {
    await sitAtSwedishChess(page, { options: { order: 'free', minutes: 5 } });
    await play(station(page, 'B'), 'e2e4');
    await expect.poll(() => heard(page)).toEqual(['tone clack']);
    await night.skip(page, 300_000);
    await expect(screen(page, 'result')).toBeVisible();
    expect(await heard(page)).toEqual(['tone clack', ...ALARM]);
  });
});
