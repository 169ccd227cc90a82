// The Mafias for browser tests: dealing chosen roles, and the taps that a table makes again and again.

import { test as base, expect, lift, move, offlineReady, savedMatch, screen, stored } from './test.js';

/** Time stands nearly still between taps, and `tap` skips whatever would be waited out. */
export const test = base.extend({
  context: async ({ context }, use) => {
    await context.addInitScript(allowSkipping);
    await use(context);
  },
});

const ANIMALS = `fox bear owl frog tiger wolf penguin rabbit panda cat lion hedgehog dog koala raccoon zebra dolphin
  hamster parrot elephant crab giraffe bee dragon mouse shark octopus swan beaver eagle`.split(/\s+/);
const NAMES = ['Anna', 'Boris', 'Vera', 'Gleb', 'Dina', 'Egor', 'Zoya'];

export const seat = (page, index) => page.locator(`[data-ring="${index}"]`);
export const pick = (page, index) => page.locator(`[data-pick="${index ?? 'nobody'}"]`);
export const caption = (page) => page.locator('.caption h2');
export const state = async (page, game) => (await savedMatch(page, game)).state;

/**
 * Starts a game from set-up. `roles` then rigs the deal: Mafia's seats, or else a role for
 * each seat, with the seats not given filled from the rest of the cast.
 */
export async function deal(page, game, way, { players = 7, names = NAMES, options = {}, roles } = {}) {
  const seated = ANIMALS.slice(0, players).map((avatar, index) => ({ name: names[index] ?? '', avatar, bot: null }));
  const records = { players: { seated, bench: [] }, [`setup:${game}`]: { preset: way, options, pace: 'discreet' } };
  if (!page.url().startsWith('http')) await page.goto('./');
  await page.evaluate((records) => {
    location.hash = '#/';
    for (const [key, data] of Object.entries(records)) {
      localStorage.setItem(`igroteka:${key}`, JSON.stringify({ format: 1, data }));
    }
  }, records);
  await page.locator(`[data-game="${game}"]`).click();
  await page.getByTestId('start').click();
  await expect(screen(page, 'table')).toBeVisible();
  if (!roles) return;
  await rig(page, game, (state) => {
    if (game === 'mafia') return Object.assign(state, { mafia: roles.reduce((bits, seat) => bits + 2 ** seat, 0) });
    const rest = [...state.board.cast];
    for (const role of roles) rest.splice(rest.indexOf(role), 1);
    state.roles = [...roles, ...rest];
  });
}

/** Rewrites the saved state, and opens the game again. */
export async function rig(page, game, change) {
  await page.evaluate(() => location.replace('#/settings'));
  await expect(screen(page, 'settings')).toBeVisible();
  const save = JSON.parse(await stored(page, `save:${game}`));
  change(save.match.state);
  await page.evaluate(
    ([game, save]) => {
      localStorage.setItem(`igroteka:save:${game}`, save);
      location.replace(`#/play/${game}`);
    },
    [game, JSON.stringify(save)],
  );
  await expect(screen(page, 'table')).toBeVisible();
}

/** Taps these moves in turn, each once it is on offer. It is done in the page, which is quicker. */
export function tap(page, ...moves) {
  const selector = (name) => {
    if (name === 'reveal') return '[data-testid="reveal"]:enabled';
    if (typeof name === 'number') return `[data-ring="${name}"]:enabled`;
    return name.startsWith('@') ? `[data-pick="${name.slice(1)}"]:enabled` : `[data-move="${name}"]`;
  };
  return page.evaluate(async (selectors) => {
    const settle = () => new Promise((resolve) => setTimeout(resolve));
    for (const selector of selectors) {
      const deadline = Date.now() + 15_000;
      while (!document.querySelector(selector)) {
        if (Date.now() > deadline) throw new Error(`no ${selector} on: ${document.body.textContent}`);
        if (document.querySelector('.fuse')) window.skip(1000);
        await settle();
      }
      document.querySelector(selector).click();
      await settle();
    }
  }, moves.map(selector));
}

/** The phone goes round. `turn` gets each seat, and returns the moves made with the phone in hand. */
export async function lap(page, turn) {
  const order = [];
  const called = page.locator('[data-testid="reveal"][data-seat]');
  while (true) {
    await expect(screen(page, 'table')).toBeVisible();
    if ((await called.count()) === 0) return order;
    order.push(Number(await called.getAttribute('data-seat')));
    await tap(page, 'reveal');
    await tap(page, ...(await turn(order.at(-1))));
  }
}

/** Mafia's moves after the card, where it is dealt with no meeting: three names in order, and the answer. */
export const order = (...seats) => [...seats.map((seat) => `@${seat}`), 'confirm', 'seen'];

/** The rest of the deal. Whoever has names to order takes the first three. */
export function readCards(page) {
  return lap(page, async (player) => {
    await tap(page, 'hold');
    const leadsOn = (await page.locator('.actions .main').innerText()).match(/^(Next|Дальше)$/);
    const others = [0, 1, 2, 3].filter((seat) => seat !== player).slice(0, 3);
    return ['seen', ...(leadsOn ? order(...others) : [])];
  });
}

/** A player leaves by the shell's Players sheet. Returns what it foretold. */
export async function leave(page, name) {
  const sheet = page.getByRole('dialog');
  await page.getByTestId('players').tap();
  await sheet.getByRole('button', { name }).first().tap();
  const forecast = await sheet.innerText();
  await sheet.getByRole('button', { name: 'Leave the game' }).tap();
  await sheet.getByRole('button', { name: 'Tap again' }).tap();
  await expect(sheet).toBeHidden();
  return forecast;
}

/** What a card says, slid up so that it stays open. */
export async function readCard(page) {
  await lift(move(page, 'hold'));
  return page.locator('.hold-face').innerText();
}

/** What a passed phone asks now, opened and closed again. */
export function readQuestion(page) {
  return page.locator('.night-question .hold').evaluate(async (hold) => {
    const turn = () => new Promise((resolve) => setTimeout(resolve, 0, hold.querySelector('button').click()));
    await turn();
    const { textContent } = hold.querySelector('.hold-face');
    await turn();
    return textContent;
  });
}

/** Gives the page an offline voice that never reports the end of a line, or no speech at all. */
export function lendVoice(languages) {
  const voices = languages.map((lang) => ({ lang, localService: true }));
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const speech = { getVoices: () => voices, cancel() {}, speak: ({ text }) => text && window.spoken.push(text) };
  Object.defineProperty(window, 'speechSynthesis', { value: voices.length > 0 ? speech : undefined });
}

/** One visit, and then no network. */
export async function goOffline(page, host) {
  await page.goto('./');
  await offlineReady(page);
  await host.stop();
}

/** Moves the page's clock on, in a test of this file's `test`. */
export const skip = (page, ms) => page.evaluate((ms) => window.skip(ms), ms);

/** Lets the step of a called night run out, and returns how many seconds it was to last. */
export async function sitOut(page, game) {
  const read = () => savedMatch(page, game);
  const { state, time } = await read();
  const { until } = state.board.phase.Calls ?? state.board.phase.Meeting;
  await skip(page, until - time);
  await expect.poll(async () => (await read()).state.board.phase, { intervals: [10] }).not.toEqual(state.board.phase);
  return Math.round((until - time) / 1000);
}

/** `window.skip(ms)` moves the page's clock on, and runs the timers that fall due. */
function allowSkipping() {
  const [set, clear, now] = [window.setTimeout, window.clearTimeout, performance.now.bind(performance)];
  const pending = new Map();
  let skipped = 0;
  performance.now = () => now() + skipped;
  window.clearTimeout = (id) => {
    pending.delete(id);
    clear(id);
  };
  window.setTimeout = (callback, ms = 0) => {
    const run = () => pending.has(id) && (window.clearTimeout(id) ?? callback());
    const id = set(run, ms);
    pending.set(id, { due: performance.now() + ms, run });
    return id;
  };
  window.skip = (ms) => {
    skipped += ms;
    for (const { due, run } of [...pending.values()]) if (due <= performance.now()) run();
  };
}
