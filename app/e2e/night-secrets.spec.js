// What a neighbour learns in the Mafias: the same game is played under two deals, and all that
// the table is shown and told must match.

import {
  deal,
  lap,
  lendVoice,
  readCard,
  readCards,
  readQuestion,
  rig,
  sitOut,
  state,
  tap,
  test,
} from './support/night.js';
import { button, expect, heard, lift, move, savedMatch, screen } from './support/test.js';

/** The page as it stands, with the names to pick from put in order and without its ticking clock. */
function snapshot(page) {
  return page.locator('[data-screen]').evaluate((live) => {
    const copy = live.cloneNode(true);
    const tiles = [...copy.querySelectorAll('[data-pick]')].sort((a, b) => a.dataset.pick - b.dataset.pick);
    for (const tile of tiles) tile.parentElement.append(tile);
    for (const clock of copy.querySelectorAll('[role="timer"]')) clock.remove();
    // Whether a button has woken yet depends on when the picture is taken.
    return copy.outerHTML.replace(/ (disabled|aria-disabled|data-move)="[^"]*"/g, '');
  });
}

async function sideScreens(page) {
  const seen = [];
  for (const name of ['Game menu', 'Rules']) {
    await button(page, name).click();
    if (name === 'Rules') await expect(page.locator('.rules .brief')).toBeVisible();
    seen.push(await page.getByRole('dialog').innerText());
    await button(page, 'Close').click();
  }
  return seen;
}

/** The phone goes round, with a picture of each screen just as it appears. */
function watchedLap(page, seen, screens) {
  return lap(page, async (player) => {
    for (const moves of screens(player)) {
      seen.push(await snapshot(page));
      await tap(page, ...moves);
    }
    seen.push(await snapshot(page));
    return [];
  });
}

const PASSED = {
  mafia: {
    deals: [
      [0, 1],
      [3, 5],
    ],
    players: 7,
    dealt: (player) => [
      ['hold', 'seen'],
      [...[1, 2, 3].map((step) => `@${(player + step) % 7}`), 'confirm'],
      ['hold', 'seen'],
    ],
    day: [6, 'carried', 'next'],
    night: [
      ['hold', 'seen'],
      ['@4', 'confirm'],
      ['hold', 'seen'],
    ],
  },
  'office-mafia': {
    deals: [
      ['Kickback', 'Security', 'Hr', 'Employee', 'Employee', 'Employee'],
      ['Employee', 'Hr', 'Security', 'Kickback', 'Employee', 'Employee'],
    ],
    players: 6,
    dealt: () => [['hold', 'seen']],
    day: ['next', 0, 5, 'next', 'next', 0, 'hands', 'next', 'next'],
    night: [
      ['hold', 'seen'],
      ['@4', 'confirm'],
      ['@2', 'confirm'],
      ['hold', 'seen'],
    ],
  },
  // With secret roles, so that the one who is voted out can differ too.
  'town-mafia': {
    deals: [
      ['Don', 'Detective', 'Citizen', 'Citizen', 'Citizen', 'Maniac'],
      ['Citizen', 'Maniac', 'Detective', 'Don', 'Citizen', 'Citizen'],
    ],
    players: 6,
    options: { don: 'in', maniac: 'in', doctor: 'out', 'secret-roles': true },
    dealt: () => [['hold', 'seen']],
    day: ['next', 0, 2, 'next', 'next', 0, 'hands', 'next', 'next'],
    night: [
      ['hold', 'seen'],
      ['@4', 'confirm'],
      ['@4', 'confirm'],
      ['hold', 'seen'],
    ],
  },
};

for (const [game, { deals, players, options, dealt, day, night }] of Object.entries(PASSED)) {
  test(`${game} on a passed phone looks the same and takes the same taps under two deals`, async ({ page }) => {
    const runs = [];
    for (const roles of deals) {
      const seen = [];
      await deal(page, game, 'pass', { players, options, roles });
      await watchedLap(page, seen, dealt);
      await tap(page, 'next', 'next', ...day);
      seen.push(await watchedLap(page, seen, () => night));
      await tap(page, 'next');
      seen.push(await snapshot(page), ...(await sideScreens(page)), await heard(page));
      runs.push({ seen, state: await state(page, game) });
    }
    expect(runs[0].state).not.toEqual(runs[1].state);
    expect(runs[0].seen).toEqual(runs[1].seen);
  });
}

test('a pick that a role can’t make looks like a citizen’s, and is owned up to only under a finger', async ({
  page,
}) => {
  const [runs, told] = [[], []];
  for (const roles of [
    ['Citizen', 'Citizen', 'Mafioso', 'Detective'],
    ['Mafioso', 'Detective', 'Citizen', 'Citizen'],
  ]) {
    const seen = [];
    await deal(page, 'town-mafia', 'pass', { players: 5, roles });
    await readCards(page);
    await tap(page, 'next', 'next', 'next', 'next', 'next');
    await lap(page, async (player) => {
      await tap(page, 'hold', 'seen');
      for (const name of ['@nobody', `@${player}`]) {
        await tap(page, name);
        seen.push(await snapshot(page));
      }
      const question = await readQuestion(page);
      await tap(page, 'confirm');
      seen.push(await snapshot(page));
      told[player] = `${question} ${await readCard(page)}`;
      return ['seen'];
    });
    runs.push(seen);
  }
  expect(runs[0]).toHaveLength(15);
  expect(runs[0]).toEqual(runs[1]);
  expect(told[0]).toMatch(/^Pick somebody who isn’t mafia.*victim: (?!Anna).*had to pick for you/s);
  expect(told[1]).toMatch(/^Pick somebody other than yourself.*Nothing to report.*didn’t count/s);
  expect(told[2]).toMatch(/^Who do you suspect\?.*You suspect Vera\.\s*$/s);
});

test('a narrated night has the same calls, sounds and lengths whoever is in and whoever taps', async ({ page }) => {
  await page.addInitScript(lendVoice, ['en-GB']);
  const runs = [];
  for (const gone of ['Employee', 'Hr']) {
    await deal(page, 'office-mafia', 'middle', { players: 6, roles: [gone] });
    await rig(page, 'office-mafia', ({ board }) => {
      Object.assign(board, { phase: 'Evening', day: 1, present: 0b111110, record: [{ Dismissed: [0, gone] }] });
    });
    await page.evaluate(() => {
      window.heard.length = 0;
      window.masking?.disconnect();
      let wasOn = false;
      const note = () => {
        const isOn = 'mask' in document.documentElement.dataset;
        if (isOn !== wasOn) window.heard.push(`mask ${isOn}`);
        wasOn = isOn;
      };
      window.masking = new MutationObserver(note);
      window.masking.observe(document.documentElement, { attributeFilter: ['data-mask'] });
    });
    await tap(page, 'next');
    const seen = [];
    while ((await state(page, 'office-mafia')).board.day === 1) {
      await expect(screen(page, 'table')).toBeVisible();
      const { awake, call } = (await state(page, 'office-mafia')).board.phase.Calls;
      seen.push(await page.locator('.announcement .caption').innerText());
      const length = awake && call === 1 && gone !== 'Hr' ? await answer(page) : await sitOut(page, 'office-mafia');
      seen.push(length);
    }
    // The morning's news may differ, and the ticks that a skipped clock makes.
    const sounds = (await heard(page)).filter((sound) => !/tick|^say$|Good morning/.test(sound));
    runs.push({ seen, sounds });
  }
  expect(runs[0].seen).toContain(22);
  expect(runs[0].sounds).toContain('say HR specialist, open your eyes');
  expect(runs[0].sounds).toContain('mask true');
  expect(runs[0]).toEqual(runs[1]);

  async function answer(page) {
    const match = await savedMatch(page, 'office-mafia');
    await tap(page, 'reveal', '@1', 'confirm');
    const { until } = (await state(page, 'office-mafia')).board.phase.Calls;
    await sitOut(page, 'office-mafia');
    return Math.round((until - match.time) / 1000);
  }
});

test('names come in a fresh order for each player', async ({ page }) => {
  await deal(page, 'mafia', 'pass');
  await readCards(page);
  await tap(page, 'next', 'next', 0, 'carried', 'next');
  const orders = new Set();
  await lap(page, async () => {
    await tap(page, 'hold', 'seen');
    orders.add((await page.locator('[data-pick]').allInnerTexts()).join());
    return ['@nobody', 'confirm', 'seen'];
  });
  expect(orders.size).toBe(6);
});

test('a role is in the page only while it is held, and nobody can put it down early', async ({ page }) => {
  await deal(page, 'mafia', 'pass');
  await page.evaluate(() => {
    const times = {};
    window.times = times;
    new MutationObserver(() => {
      if (document.querySelector('.hold')) times.shown ??= performance.now();
      if (document.querySelector('[data-move="seen"]')) times.free ??= performance.now();
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await tap(page, 'reveal');
  await expect(page.locator('[data-secret] img')).toHaveCount(0);
  await page.locator('.hold button').hover();
  await page.mouse.down();
  await expect(page.locator('[data-secret] .role-face')).toBeVisible();
  await expect(move(page, 'seen')).toBeVisible();
  await page.waitForTimeout(350);
  await page.mouse.up();
  await expect(page.locator('.role-face')).toHaveCount(0, { timeout: 2000 });
  const { shown, free } = await page.evaluate(() => window.times);
  expect(free - shown).toBeGreaterThan(3500);

  await lift(page.locator('.hold button'));
  await expect(page.locator('.role-face')).toBeVisible();
  await page.evaluate(() => window.skip(10_000));
  await expect(page.locator('.role-face')).toHaveCount(0);
});
