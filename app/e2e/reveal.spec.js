// The gesture that opens a secret, by touch at the real pace.

import * as cheat from '../src/games/cheat/e2e/support.js';
import * as durak from '../src/games/durak/e2e/support.js';
import * as uno from '../src/games/uno/e2e/support.js';
import { held } from './support/cards.js';
import { play, sitAtKriegspiel } from './support/chess.js';
import { finger, middle, SETTLED_MS, sleep } from './support/finger.js';
import { deal } from './support/night.js';
import { extra, readWord, start } from './support/talk.js';
import { button, expect, move, reveal, screen, test } from './support/test.js';

test.use({ hurried: false });

const HANDS = ['7S 8D QC', '10S 9D JC', '7D 8C 9C'];
const called = (page) => page.getByTestId('reveal').last();

/** Taps of every length and rhythm leave `secret` shut, and a slide opens it. Only then is any `next` move offered. */
async function expectOnlyGestureOpens(control, secret, next) {
  const touch = finger(control.page());
  await expect(control).toBeEnabled();
  const point = await touch.tap(control);
  await sleep(100);
  expect(await secret.count()).toBe(0);
  await touch.doubleTap(point, 100);
  await touch.tap(point, 200);
  await sleep(600);
  expect(await secret.count()).toBe(0);
  if (next) expect(await next.count()).toBe(0);
  await touch.slide(point);
  await expect(secret).toBeVisible();
  if (next) await expect(next).toBeEnabled();
}

test('a hand opens to a slide, a hold, a key and a scripted click, and to no tap', async ({ page }) => {
  await durak.sitDown(page, { hands: HANDS });
  await expectOnlyGestureOpens(reveal(page, 0), screen(page, 'private'));
  const ways = [
    (control) => finger(page).hold(control),
    (control) => control.press('Enter'),
    (control) => control.evaluate((control) => control.click()),
  ];
  for (const open of ways) {
    await button(page, 'Hide my screen').press('Enter');
    await expect(reveal(page, 0)).toBeEnabled();
    await open(reveal(page, 0));
    await expect(screen(page, 'private')).toBeVisible();
    // The finger that opened it lifts from the new screen, and presses nothing there.
    await expect(page.locator('.hand [aria-pressed="true"]')).toHaveCount(0);
  }
});

test('a mouse’s click only makes the cards hop, and Chrome’s click for a screen reader opens them', async ({
  page,
}) => {
  await durak.sitDown(page, { hands: HANDS });
  await reveal(page, 0).click();
  await expect(reveal(page, 0)).toHaveAttribute('data-hopping');
  await expect(screen(page, 'table')).toBeVisible();
  await reveal(page, 0).evaluate((control) => {
    for (const [type, buttons] of Object.entries({ pointerdown: 1, pointerup: 0, click: 1 })) {
      control.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: 'mouse', detail: 1, buttons }));
    }
  });
  await expect(screen(page, 'private')).toBeVisible();
});

test('a hand that grips the phone opens nothing, nor does a swipe across', async ({ page }) => {
  await durak.sitDown(page, { hands: HANDS });
  const [touch, { x, y }] = [finger(page), await middle(reveal(page, 0))];
  await touch.hold({ x: 24, y });
  await touch.hold({ x: x + 120, y });
  await touch.hold({ x, y }, 700, 40);
  await touch.slide({ x: x - 60, y }, [120, -10]);
  expect(await screen(page, 'private').count()).toBe(0);
  await touch.hold({ x: x + 105, y });
  await expect(screen(page, 'private')).toBeVisible();
});

/** Each leaves a player holding the phone, with "Put the phone down" on offer and somebody else to be called. */
const HOLDING = {
  Durak: (page) => durak.sitDown(page, { hands: HANDS }).then(() => peek(page)),
  'Last Card': (page) => uno.sitDown(page, { hands: ['R1 G2 B3', 'R2 G3 B4', 'R3 G4 B5'] }).then(() => peek(page)),
  Cheat: (page) => cheat.sitDown(page, { hands: HANDS }).then(() => peek(page)),
  Kriegspiel: async (page) => {
    await sitAtKriegspiel(page, { fen: '4k3/8/8/3p4/4P3/8/8/4K3 w - -' });
    await reveal(page, 0).press('Enter');
    await play(page, 'e4d5');
  },
  Mafia: async (page) => {
    await deal(page, 'mafia', 'host');
    await called(page).press('Enter');
  },
};

async function peek(page) {
  await page.locator('.seat').nth(2).tap();
  await page.getByTestId('peek').press('Enter');
}

for (const [game, hold] of Object.entries(HOLDING)) {
  test(`in ${game}, a second tap on "Put the phone down" doesn’t open the next player’s screen`, async ({ page }) => {
    await hold(page);
    const putDown = move(page, 'put-down').or(move(page, 'seen'));
    await expect(putDown).toBeEnabled();
    const point = await finger(page).doubleTap(putDown);
    for (const gap of [400, 700]) await sleep(gap).then(() => finger(page).tap(point));
    await sleep(200);
    await expect(screen(page, 'table')).toBeVisible({ timeout: 1000 });
    await expect(called(page)).toBeEnabled();
  });
}

test('a thumb that comes to rest where it has just tapped opens nothing', async ({ page }) => {
  await HOLDING.Durak(page);
  await expect(move(page, 'put-down')).toBeEnabled();
  await sleep(SETTLED_MS);
  const point = await finger(page).tap(move(page, 'put-down'));
  await sleep(300);
  await finger(page).hold(point, 1500);
  expect(await screen(page, 'private').count()).toBe(0);
});

test('a late tap after a quiet Kriegspiel move doesn’t show the opponent’s board', async ({ page }) => {
  await sitAtKriegspiel(page);
  await reveal(page, 0).press('Enter');
  await play(page, 'e2e4');
  await expect(reveal(page, 1)).toBeVisible();
  await expectOnlyGestureOpens(reveal(page, 1), screen(page, 'private'));
});

test('looking out of turn takes the gesture', async ({ page }) => {
  await durak.sitDown(page, { hands: HANDS });
  await page.locator('.seat').nth(2).tap();
  await expectOnlyGestureOpens(page.getByTestId('peek'), held(page, '7D'));
});

test('so does a spectator’s view', async ({ page }) => {
  await sitAtKriegspiel(page);
  await button(page, 'Spectator').tap();
  await expectOnlyGestureOpens(page.getByTestId('spectate'), screen(page, 'private'));
});

test('so do a role card, the host’s screen and the host’s list of roles', async ({ page }) => {
  await deal(page, 'mafia', 'host');
  await called(page).press('Enter');
  await expectOnlyGestureOpens(page.locator('.hold button'), page.locator('.role-face'));

  await page.goto('./#/about');
  await page.evaluate(() => {
    const save = JSON.parse(localStorage.getItem('igroteka:save:mafia'));
    save.match.state.board.phase.Deal.left = 0;
    localStorage.setItem('igroteka:save:mafia', JSON.stringify(save));
  });
  await page.goto('./#/play/mafia');
  await expectOnlyGestureOpens(called(page), screen(page, 'private'));
  await page.locator('.actions .round').tap();
  await expectOnlyGestureOpens(page.locator('.hold button'), page.locator('.role-face'));
});

test('a held card shows for just as long as it is held', async ({ page }) => {
  await deal(page, 'mafia', 'pass');
  await called(page).press('Enter');
  await finger(page).down(page.locator('.hold button'));
  await expect(page.locator('.role-face')).toBeVisible();
  await finger(page).up();
  await expect(page.locator('.role-face')).toHaveCount(0, { timeout: 2000 });
});

test('so do Applause’s action and the reminder of it', async ({ page }) => {
  await start(page, 'training');
  await expectOnlyGestureOpens(called(page), page.locator('.secret-card .big'));
  await move(page, 'start').tap();
  await expectOnlyGestureOpens(extra(page, 'peek-word'), screen(page, 'private'));
});

test('so do a riddle’s solution and a word to mime, and Start waits for them', async ({ page }) => {
  await start(page, 'situations');
  await called(page).press('Enter');
  await expectOnlyGestureOpens(extra(page, 'solution'), page.locator('.solution'), move(page, 'start'));
  await start(page, 'pantomime');
  await called(page).press('Enter');
  await expectOnlyGestureOpens(page.locator('.hold button'), page.locator('.hold-face'), move(page, 'start'));
});

for (const id of ['pantomime', 'contact']) {
  test(`${id}'s Start waits for a word that is swapped on a closed card, but not on an open one`, async ({ page }) => {
    await start(page, id);
    const first = await readWord(page);
    const [card, face] = [page.locator('.hold button'), page.locator('.hold-face')];
    await extra(page, 'swap').press('Enter');
    await expect(face.locator('.big')).not.toHaveText(first);
    await expect(move(page, 'start')).toBeEnabled();
    await card.press('Enter');
    await expect(face).toHaveCount(0);
    await sleep(SETTLED_MS);
    await extra(page, 'swap').press('Enter');
    await expect(move(page, 'hold')).toBeVisible();
    await expect(move(page, 'start')).toHaveCount(0);
    await card.press('Enter');
    await expect(move(page, 'start')).toBeEnabled();
  });
}
