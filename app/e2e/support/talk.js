// The talking games for browser tests: starting one, reading its secret, and spotting a leak.

import { readFileSync } from 'node:fs';
import { finger } from './finger.js';
import { expect, lift, move, offlineReady, screen } from './test.js';

const AVATARS = ['fox', 'bear', 'owl', 'frog', 'tiger', 'wolf', 'penguin', 'rabbit'];

export const extra = (page, name) => page.getByTestId(name);
export const inRing = (page, seat) => page.locator(`[data-ring="${seat}"]`);
export const undo = (page) => page.getByRole('button', { name: /^(Take it back|Отменить)$/ }).click();

/** The rows of a built-in pack. */
export function pack(language, name) {
  const [header, ...rows] = readFileSync(`public/content/${language}/${name}.tsv`, 'utf8').trim().split('\n');
  const columns = header.split('\t');
  return rows.map((row) => Object.fromEntries(row.split('\t').map((cell, index) => [columns[index], cell])));
}

/** Opens set-up as if the game had last been played this way. */
export async function setUp(page, id, { preset = '', options = {}, names } = {}) {
  await page.goto('./#/');
  await expect(screen(page, 'catalog')).toBeVisible();
  const seated = names?.map((name, seat) => ({ name, avatar: AVATARS[seat % AVATARS.length], bot: null }));
  await page.evaluate(
    (records) => {
      for (const [key, data] of records) localStorage.setItem(`igroteka:${key}`, JSON.stringify({ format: 1, data }));
    },
    [[`setup:${id}`, { preset, options, pace: 'discreet' }], ...(seated ? [['players', { seated, bench: [] }]] : [])],
  );
  await page.locator(`[data-game="${id}"]`).click();
}

export async function start(page, id, table) {
  await setUp(page, id, table);
  await page.getByTestId('start').click();
  await expect(screen(page, 'table')).toBeVisible();
}

/** Takes the phone for whoever is called, who has to be `seat` if that is given. */
export async function takePhone(page, seat) {
  await lift(page.locator(`[data-testid="reveal"]${seat === undefined ? '' : `[data-seat="${seat}"]`}`));
  await expect(screen(page, 'private')).toBeVisible();
}

/** Takes the phone, looks at the card, and returns the word that is to be played. */
export async function readWord(page, seat) {
  await takePhone(page, seat);
  await lift(move(page, 'hold'));
  return page.locator('[data-secret] :is([aria-current] > .big, .hold-face > .big)').textContent();
}

/** Ends a performance with 'guess', or with 'give-up', which takes a second tap. */
export async function judge(page, verdict) {
  await move(page, verdict).first().click();
  if (verdict === 'give-up') await move(page, 'reveal').click();
}

/**
 * Opens a player's sheet from Players.
 * @param {import('@playwright/test').Page} page
 * @param {string} name
 */
export async function openPlayer(page, name) {
  await extra(page, 'players').click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

/**
 * Has a player leave, and returns what the table was told that it would do.
 * @param {import('@playwright/test').Page} page
 * @param {string} name
 */
export async function leave(page, name) {
  await openPlayer(page, name);
  const forecast = await extra(page, 'forecast').textContent();
  await page.getByRole('button', { name: /^(Leave the game|Выйти из игры)$/ }).click();
  await page.getByRole('button', { name: /Tap again|ещё раз/ }).click();
  return forecast;
}

/** Keeps every text and label that a table screen shows, however briefly, for `expectHidden`. */
export function watchTable() {
  window.onTable = new Set();
  new MutationObserver(() => {
    const table = document.querySelector('[data-screen="table"]');
    for (const element of table?.querySelectorAll('*') ?? []) {
      const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
      for (const text of [...texts, element.ariaLabel, element.title]) if (text) window.onTable.add(text.toLowerCase());
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

const WORDING = ['en', 'ru']
  .flatMap((language) => [
    ...['shell', 'talk', 'word-game'].map((file) => `public/text/${language}/${file}.ftl`),
    ...['word_cards', 'blitz', 'hat', 'contact', 'pantomime'].map(
      (game) => `app/src/games/${game}/text/${language}.ftl`,
    ),
  ])
  .map((path) => readFileSync(path, 'utf8').toLowerCase())
  .join('\n');

/**
 * Fails if the table has shown one of `secrets` since the last call. Unlike the general watch, it doesn't
 * depend on the app marking them. A word that the app itself uses, such as "clock", can't be judged.
 */
export async function expectHidden(page, ...secrets) {
  await expect(screen(page, 'table')).toBeVisible();
  const shown = (await page.evaluate(() => [...window.onTable])).join('\n');
  await page.evaluate(() => window.onTable.clear());
  expect(shown).not.toBe('');
  const telling = secrets.map((secret) => secret.toLowerCase()).filter((secret) => !WORDING.includes(secret));
  const words = ` ${shown.replace(/\P{L}+/gu, ' ')} `;
  expect(telling.filter((secret) => words.includes(` ${secret.replace(/\P{L}+/gu, ' ').trim()} `))).toEqual([]);
}

/** Starts Say, Show, Draw, and goes as far as the first player's drawing pad. */
export async function startDrawing(page, names) {
  await start(page, 'word-cards', { names, options: { form: 'draw' } });
  await move(page, 'begin').click();
  await move(page, 'number').last().click();
  await readWord(page, 0);
  await move(page, 'start').click();
  await expect(move(page, 'foul')).toBeVisible();
}

/** Draws a cat on the pad, in black, with a red nose. Points are in hundredths of its side. */
export async function sketchCat(page) {
  const head = '30,34 26,13 43,26 57,26 74,13 70,34 79,46 80,60 72,73 58,80 42,80 28,73 20,60 21,46 30,34';
  const lines = [
    head,
    '38,46 38,51',
    '62,46 62,51',
    '41,67 46,69 50,64 54,69 59,67',
    '8,56 32,61 10,70',
    '92,56 68,61 90,70',
  ];
  const { x, y, width } = await page.locator('.paper').boundingBox();
  const draw = async (line) => {
    for (const [index, [across, down]] of line
      .split(' ')
      .map((point) => point.split(','))
      .entries()) {
      await page.mouse.move(x + (across * width) / 100, y + (down * width) / 100);
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
  };
  for (const line of lines) await draw(line);
  await page.locator('.ink[data-ink="1"]').click();
  await draw('47,58 53,58 50,62 47,58');
  await expect(page.locator('.paper path')).toHaveCount(lines.length + 1);
}

/** An init script. `window.ring()` runs out the game's deadline now, and leaves every short pause as it is. */
export function shortenLongWaits() {
  const [set, now] = [window.setTimeout, performance.now.bind(performance)];
  let skipped = 0;
  performance.now = () => now() + skipped;
  window.setTimeout = (callback, ms) => {
    const id = set(callback, ms);
    if (ms > 15_000) {
      window.ring = () => {
        clearTimeout(id);
        skipped += ms;
        callback();
      };
    }
    return id;
  };
}

/** Fills the cache and stops the host. The table is then watched, and the bell can be rung. */
export async function goOffline(page, host) {
  await page.addInitScript(watchTable);
  await page.addInitScript(shortenLongWaits);
  await page.goto('./');
  await offlineReady(page);
  await host.stop();
  await page.goto('about:blank');
}

/** In a turn of many words, the word on the card. */
export const wordInHand = (page) => page.locator('.secret-card .big').textContent();

/** Drags that card `across` pixels with a real finger, and returns the word that it had. */
export async function swipe(page, across) {
  const word = await wordInHand(page);
  await finger(page).slide(page.locator('.secret-card'), [across, 8]);
  return word;
}
