// A second tap, or a late one, lands on nothing; and play that is meant to be quick stays quick. All by touch, at the real pace.

import * as cheat from '../src/games/cheat/e2e/support.js';
import * as durak from '../src/games/durak/e2e/support.js';
import * as labyrinth from '../src/games/labyrinth/e2e/support.js';
import * as merchant from '../src/games/merchant/e2e/support.js';
import * as uno from '../src/games/uno/e2e/support.js';
import { held } from './support/cards.js';
import { pieceOn, play, ready, sitAtSwedishChess, square, station } from './support/chess.js';
import { finger, middle, restingBox, SETTLED_MS, sleep } from './support/finger.js';
import { deal, rig, seat } from './support/night.js';
import { shortenLongWaits, start } from './support/talk.js';
import { button, expect, move, reveal, savedMatch, screen, stored, test } from './support/test.js';

test.use({ hurried: false });

const HANDS = ['7S 8D QC', '10S 9D JC', '7D 8C 9C'];
const FOUR = ['Anna', 'Boris', 'Vera', 'Gosha'];
const board = async (page, game) => (await savedMatch(page, game)).state.board;

/** Any key ends the guards that earlier taps have left. */
const dropGuards = (page) => page.keyboard.press('Shift');

/** Runs the game's deadline out, and taps a moment later. */
function tapAfterBell(page, point) {
  return finger(page).within(450, async () => {
    await page.evaluate(() => window.ring());
    await sleep(450);
    await finger(page).tap(point);
  });
}

/** Taps twice where `control` is, and leaves time for the second tap to have done whatever it would. */
async function tapTwice(control, gap) {
  await expect(control).toBeEnabled();
  await dropGuards(control.page());
  await finger(control.page()).doubleTap(control, gap);
  await sleep(300);
}

/** The same, on the part of `control` that `next` is about to lie under. */
async function tapTwiceOver(control, next) {
  await dropGuards(control.page());
  const box = await restingBox(control);
  const [top, bottom] = [Math.max(box.y, next.y), Math.min(box.y + box.height, next.y + next.height)];
  expect(bottom - top, 'the two overlap').toBeGreaterThan(4);
  await finger(control.page()).doubleTap({ x: box.x + box.width / 2, y: (top + bottom) / 2 });
  await sleep(300);
}

test.describe('in the menus', () => {
  const startBox = async (page, game) => {
    await page.goto(`./#/new/${game}`);
    return page.getByTestId('start').boundingBox();
  };
  const expectNoDeal = async (page, game) => {
    await expect(screen(page, 'setup')).toBeVisible();
    expect(await stored(page, `save:${game}`)).toBeNull();
  };

  test('a double tap on a low tile deals nothing, and the same spot works a moment later', async ({ page }) => {
    const next = await startBox(page, 'uno');
    await page.goto('./#/');
    const tile = page.locator('[data-game="uno"]');
    // The lower tiles are laid out after the first paint, which can move them under the first scroll.
    for (const _ of [1, 2]) {
      await restingBox(tile);
      await tile.evaluate((tile) => tile.scrollIntoView({ block: 'end' }));
    }
    await tapTwiceOver(tile, next);
    await expectNoDeal(page, 'uno');
    await sleep(SETTLED_MS);
    await finger(page).tap({ x: 100, y: next.y + next.height / 2 });
    await expect(screen(page, 'table')).toBeVisible();
  });

  test('a double tap on "Seat 7 players" deals nothing', async ({ page }) => {
    const next = await startBox(page, 'mafia');
    await page.getByRole('button', { name: 'Paste' }).tap();
    await page.locator('dialog textarea').fill('A, B, C, D, E, F, G');
    await tapTwiceOver(button(page, 'Seat 7 players'), next);
    await expectNoDeal(page, 'mafia');
  });

  test('a double tap on a list’s Save deals nothing', async ({ page }) => {
    const next = await startBox(page, 'pantomime');
    await page.locator('.content summary').first().tap();
    await page.getByTestId('new-words').tap();
    await page.locator('dialog textarea').fill('cat\ndog\nowl');
    const save = await middle(page.getByTestId('save-list'));
    // Where the two lie depends on the sheet's height, so the start button is brought under this one.
    await page.locator('.setup > footer').evaluate(
      (footer, by) => {
        footer.style.translate = `0 ${by}px`;
      },
      save.y - next.y - next.height / 2,
    );
    await tapTwiceOver(page.getByTestId('save-list'), await page.getByTestId('start').boundingBox());
    await expectNoDeal(page, 'pantomime');
  });

  test('a double tap on a player’s ✕ removes one', async ({ page }) => {
    await page.goto('./#/new/durak');
    await tapTwice(page.getByRole('button', { name: /: remove$/ }).first());
    await expect(page.locator('.players li')).toHaveCount(2);
  });

  test('a double tap leaves a sheet open and a switch on', async ({ page }) => {
    await durak.sitDown(page, { hands: HANDS });
    await tapTwice(button(page, 'Rules'));
    await expect(page.getByRole('switch')).toBeChecked({ timeout: 1000 });
    await tapTwice(page.getByRole('switch'));
    await expect(page.getByRole('switch')).not.toBeChecked({ timeout: 1000 });
  });

  test('a double tap doesn’t answer its own "Are you sure?"', async ({ page }) => {
    await durak.sitDown(page, { hands: HANDS });
    await page.locator('.seat').first().tap();
    await tapTwice(page.locator('.seat-sheet > button').last());
    expect((await savedMatch(page, 'durak')).setup.players[0].bot).toBeNull();
  });
});

for (const gap of [100, 450, 650]) {
  test(`two taps ${gap} ms apart on "Hide my screen" stay in the game`, async ({ page }) => {
    await durak.sitDown(page, { hands: HANDS });
    await reveal(page, 0).press('Enter');
    await tapTwice(button(page, 'Hide my screen'), gap);
    await expect(screen(page, 'table')).toBeVisible({ timeout: 1000 });
  });
}

test('a double tap on "Last card!" makes the call', async ({ page }) => {
  await uno.sitDown(page, { hands: ['R1 G2', 'R2 G3 B4'] });
  await reveal(page, 0).press('Enter');
  await tapTwice(page.getByTestId('call'));
  expect(await page.getByTestId('call').getAttribute('aria-pressed')).toBe('true');
});

test('a second tap on a Labyrinth arrow doesn’t play the next player’s turn', async ({ page }) => {
  await labyrinth.sitDown(page, { starts: ['A1', 'B1', 'C1'] });
  await tapTwice(move(page, 'up'));
  expect((await board(page, 'labyrinth')).turn).toBe(1);
});

test('nor does a change of mind, or a second tap that comes a whole second later', async ({ page }) => {
  await labyrinth.sitDown(page, { starts: ['A1', 'B1', 'C1'] });
  await sleep(SETTLED_MS);
  const [up, down] = [await middle(move(page, 'up')), await middle(move(page, 'down'))];
  const tapAt = (ms, point) => sleep(ms).then(() => finger(page).tap(point));
  await finger(page).within(1000, () => Promise.all([tapAt(0, up), tapAt(300, down), tapAt(1000, up)]));
  await sleep(SETTLED_MS);
  expect((await board(page, 'labyrinth')).turn).toBe(1);
  await finger(page).tap(down);
  await expect.poll(async () => (await board(page, 'labyrinth')).turn).toBe(2);
});

test('a second "Pass" in Cheat isn’t the next player’s', async ({ page }) => {
  await cheat.sitDown(page, { hands: [...HANDS, '2S 3S'], options: { passing: true } });
  await cheat.lay(page, 0, '7S', 'open');
  await expect(screen(page, 'table')).toBeVisible();
  await tapTwice(move(page, 'pass'), 800);
  expect((await board(page, 'cheat')).turn).toBe(2);
});

test('"Bank" doesn’t become the next player’s "Let it go"', async ({ page }) => {
  await merchant.sitDown(page, { hands: ['7S 8D 2C', 'QS 9D 3C'], options: { open: true } });
  await held(page, '7S').first().tap();
  await tapTwice(move(page, 'bank'));
  await expect(move(page, 'pass')).toBeVisible({ timeout: 2000 });
});

test.describe('in Contact', () => {
  test.beforeEach(async ({ page }) => {
    await start(page, 'contact');
    await page.getByTestId('reveal').press('Enter');
    await move(page, 'hold').press('Enter');
    await move(page, 'start').tap();
  });

  test('"Contact!" doesn’t become "The host breaks it"', async ({ page }) => {
    await tapTwice(move(page, 'contact'));
    expect((await board(page, 'contact')).phase).toHaveProperty('Count');
  });

  test('a double tap on Undo takes back one step', async ({ page }) => {
    for (const name of ['contact', 'break']) await move(page, name).tap();
    await tapTwice(button(page, 'Take it back'));
    expect((await board(page, 'contact')).phase).toHaveProperty('Count');
  });
});

test('a second tap in the hat doesn’t add nothing', async ({ page }) => {
  await start(page, 'word-cards', { preset: 'hat', names: FOUR, options: { hat: true, 'hat-words': 3 } });
  await move(page, 'begin').tap();
  await expect(page.getByTestId('reveal')).toBeEnabled();
  await page.getByTestId('reveal').press('Enter');
  for (const [index, word] of ['cat', 'dog', 'owl'].entries()) await page.locator('form .field').nth(index).fill(word);
  await sleep(SETTLED_MS);
  const point = await finger(page).tap(move(page, 'typed'));
  for (let taps = 0; taps < 4; taps++) await sleep(450).then(() => finger(page).tap(point));
  const { entries } = (await savedMatch(page, 'word-cards')).log;
  expect(JSON.stringify(entries).match(/"Added":\[.*?\]/g)).toEqual(['"Added":[0,3]']);
  await expect(screen(page, 'table')).toBeVisible({ timeout: 1000 });
});

test.describe('in Blitz', () => {
  const guessed = async (page) => (await board(page, 'word-cards')).turn.list.filter(([, right]) => right).length;

  test.beforeEach(async ({ page }) => {
    await page.addInitScript(shortenLongWaits);
    await start(page, 'word-cards', { preset: 'blitz', names: FOUR, options: { blitz: true, seconds: 30 } });
    await move(page, 'begin').tap();
    await expect(page.getByTestId('reveal')).toBeEnabled();
    await page.getByTestId('reveal').press('Enter');
    await move(page, 'start').tap();
    await expect(move(page, 'guess')).toBeEnabled();
  });

  test('words are scored as fast as they are guessed, but a bounce scores one', async ({ page }) => {
    await sleep(SETTLED_MS);
    const point = await middle(move(page, 'guess'));
    for (let word = 0; word < 4; word++)
      await finger(page)
        .tap(point)
        .then(() => sleep(450));
    expect(await guessed(page)).toBe(4);
    await finger(page).doubleTap(point, 30);
    expect(await guessed(page)).toBe(5);
  });

  test('"Guessed it!" just after the bell doesn’t confirm the list', async ({ page }) => {
    await sleep(SETTLED_MS);
    const point = await finger(page).tap(move(page, 'guess'));
    await sleep(SETTLED_MS);
    await tapAfterBell(page, point);
    await sleep(300);
    expect((await board(page, 'word-cards')).phase).toBe('Review');
  });
});

test.describe('by day in Mafia', () => {
  const talk = async (page, talk_until = null) => {
    await deal(page, 'mafia', 'pass');
    await rig(page, 'mafia', (state) => Object.assign(state.board, { phase: 'Talk', day: 1, talk_until }));
  };

  test('the timer doesn’t swap "Strike?" for "Carried" under the finger', async ({ page }) => {
    await page.addInitScript(shortenLongWaits);
    await talk(page, 120_000);
    await move(page, 'resume').tap();
    await page.locator('.actions .round').tap();
    await page.locator('.menu-item').nth(1).tap();
    await seat(page, 3).tap();
    await sleep(SETTLED_MS);
    const point = await middle(move(page, 'confirm'));
    await tapAfterBell(page, point);
    await expect(move(page, 'carried')).toBeVisible();
    expect((await board(page, 'mafia')).living).toBe(2 ** 7 - 1);
  });

  test('a double tap on a seat, sideways, opens nobody’s screen', async ({ page }) => {
    await page.setViewportSize({ width: 667, height: 375 });
    await deal(page, 'mafia', 'pass');
    await seat(page, 2).tap();
    const peek = await page.getByTestId('peek').boundingBox();
    await page.keyboard.press('Escape');
    await tapTwiceOver(seat(page, 2), peek);
    await expect(page.getByTestId('peek')).toBeVisible({ timeout: 1000 });
    expect(await screen(page, 'private').count()).toBe(0);
  });
});

test('chess is played as fast as fingers go, on the same squares too', async ({ page }) => {
  await sitAtSwedishChess(page, { options: { order: 'free' } });
  const a = station(page, 'A');
  await ready(a);
  await sleep(SETTLED_MS);
  for (const name of 'e2 e4 d7 d5 e4 d5 d8 d5'.split(' ')) await finger(page).tap(square(a, name));
  await expect(pieceOn(a, 'd5')).toHaveAttribute('data-piece', 'q', { timeout: 1000 });
});

test('a second tap on a move’s square doesn’t enlarge the board that has just been left', async ({ page }) => {
  await sitAtSwedishChess(page);
  const a = station(page, 'A');
  await play(a, 'e2e4');
  await ready(a);
  await square(a, 'f7').tap();
  await tapTwice(square(a, 'f5'));
  await expect(page.locator('.stations')).toHaveAttribute('data-layout', 'B', { timeout: 1000 });
});

test('cards side by side are picked as fast as fingers go', async ({ page }) => {
  await cheat.sitDown(page, { hands: ['2S 3S 4S 5S 6S 7S 8S 9S 10S JS', '2H', '3H'] });
  await reveal(page, 0).press('Enter');
  await sleep(SETTLED_MS);
  for (const name of ['3S', '4S', '5S']) {
    const { x, y, height } = await held(page, name).boundingBox();
    await finger(page).tap({ x: x + 14, y: y + height / 2 });
  }
  await expect(page.locator('.hand [aria-pressed="true"]')).toHaveCount(3, { timeout: 1000 });
});

test('a control under the footer is marked, so that a test doesn’t scroll it into the deaf spot', async ({ page }) => {
  await page.goto('./#/new/word-cards');
  await page.locator('.content summary').tap();
  await page.getByTestId('new-words').tap();
  await expect(page.getByRole('dialog')).toBeVisible();
});
