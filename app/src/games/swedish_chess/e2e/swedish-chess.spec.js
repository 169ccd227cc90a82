// Swedish Chess through the screen.

import { expectUsable, setUpOffline } from '../../../../e2e/support/cards.js';
import {
  clocks,
  drag,
  expectSheetStopsClocks,
  pieceOn,
  play,
  ready,
  sitAtSwedishChess,
  square,
  station,
} from '../../../../e2e/support/chess.js';
import { finger, middle } from '../../../../e2e/support/finger.js';
import { misfits } from '../../../../e2e/support/looks.js';
import { choosePlayer, confirmLeaving } from '../../../../e2e/support/seats.js';
import { tapAtRandom } from '../../../../e2e/support/tapper.js';
import { button, expect, move, savedMatch, screen, test } from '../../../../e2e/support/test.js';

const PROMOTING = '8/P7/7k/8/8/8/8/4K3 w - -';
const FLAT = { width: 844, height: 390 };

const stations = (page) => [station(page, 'A'), station(page, 'B')];
const table = async (page) => (await savedMatch(page, 'swedish-chess')).state.table;

test('four people play in turn, offline, to a mate with the help of a dropped pawn', async ({ page, host }) => {
  await page.setViewportSize(FLAT);
  await setUpOffline(page, host, 'swedish-chess');
  await page.getByTestId('start').click();
  const [a, b] = stations(page);
  await expect(page.locator('.swedish-tip')).toContainText('starts');
  for (const [board, moves] of [
    [a, 'e2e4 a7a6'],
    [b, 'e2e4 d7d5'],
    [a, 'd1h5 a6a5'],
    [b, 'd2d3 d5e4'],
    [a, 'P@e6 a5a4'],
    [b, 'a2a3 a7a6'],
    [a, 'h5f7'],
  ]) {
    for (const played of moves.split(' ')) await play(board, played);
  }
  await expect(page.locator('.ending')).toContainText('is checkmated');
  await expect(page.locator('.ending h2')).toContainText(/ and .* win$/);
});

for (const order of ['turns', 'free']) {
  test(`a whole reserve is a fingertip wide on the smallest phone: ${order}`, async ({ page }) => {
    const laden = '4k3/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - -';
    await sitAtSwedishChess(page, { a: laden, b: laden, options: { order } });
    await expect(station(page, 'A').locator('[data-move="spare"]')).toHaveCount(5);
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => misfits(page, '[data-move="spare"]')).toEqual([]);
    }
  });
}

test('a mating drop is refused, and a promotion by theft mates on the other board', async ({ page }) => {
  await sitAtSwedishChess(page, { a: '6rk/P5pp/8/8/8/8/8/4K3[N] w - -', b: 'k7/8/8/8/8/8/4QnPP/6RK w - -' });
  const [a, b] = stations(page);
  await ready(a);
  await a.locator('[data-spare="N"]').press('Enter');
  await square(a, 'f7').press('Enter');
  await expect(page.locator('.remark')).toHaveText('A drop may give check, but not mate.');
  await expect(a.locator('[data-spare="N"]')).toBeVisible();

  for (const name of ['a7', 'a8']) await square(a, name).press('Enter');
  await expect(b.locator(':focus')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(a.locator(':focus')).toHaveCount(1);
  await play(a, 'a7a8');
  await button(page, 'Cancel').click();
  await expect(pieceOn(a, 'a7')).toHaveAttribute('data-piece', 'P');
  await play(a, 'a7a8');
  await expect(page.locator('.thefts')).toContainText('pick a piece off the other board');
  await expect(b.locator('[data-move]')).toHaveCount(2);
  await square(b, 'f2').tap();
  await expect(page.locator('.remark')).toContainText('of your own colour');
  await square(b, 'e2').press('Enter');
  await expect(page.locator('.ending')).toContainText('Vera is checkmated');
  await expect(page.locator('.ending h2')).toHaveText('Anna and Gosha win');
});

test('a player waits for a piece, drags it in when it comes, and can take the move back', async ({ page }) => {
  await page.setViewportSize(FLAT);
  await sitAtSwedishChess(page, { a: '6k1/5ppp/8/8/8/8/8/R3K3 w - -', b: '4k3/8/8/3n4/4P3/8/8/4K3 w - -' });
  const [a, b] = stations(page);
  await play(a, 'a1a8');
  await expect(a.locator('[data-plate="1"]')).toContainText('waiting');
  await play(b, 'e4d5');
  await play(b, 'e8e7');
  await ready(a);
  await expect(page.locator('.swedish-tip')).toContainText('To drop a piece');
  await drag(page, a.locator('[data-spare="n"]'), square(a, 'f8'));
  await expect(pieceOn(a, 'f8')).toHaveAttribute('data-piece', 'n');
  await button(page, 'Take it back').click();
  await expect(a.locator('[data-spare="n"]')).toBeVisible();
});

test('two fingers move on the two boards at the same moment, under four clocks', async ({ page, context }) => {
  await page.setViewportSize(FLAT);
  await sitAtSwedishChess(page, { options: { order: 'free' } });
  const [a, b] = stations(page);
  await ready(b);
  const touchscreen = await context.newCDPSession(page);
  const touch = async (type, ...names) => {
    const fingers = names.map(async (name, id) => ({ id, ...(await middle(square([a, b][id], name))) }));
    await touchscreen.send('Input.dispatchTouchEvent', { type, touchPoints: await Promise.all(fingers) });
  };
  await touch('touchStart', 'e2', 'd2');
  await touch('touchMove', 'e4', 'd4');
  await expect(page.locator('[style*="--pull"]')).toHaveCount(2);
  await touch('touchEnd');
  await expect.poll(async () => (await table(page)).last).toEqual(['e2e4', 'd2d4']);

  for (const taps of [
    ['e7', 'g8'],
    ['e5', 'f6'],
  ]) {
    await touch('touchStart', ...taps);
    await touch('touchEnd');
  }
  await expect.poll(async () => (await table(page)).last).toEqual(['e7e5', 'g8f6']);
  await expect(page.getByRole('timer')).toHaveCount(4);
  await expect(page.locator('.plate.active [role="timer"]')).toHaveText([/^9:\d\d/, /^9:\d\d/]);
  await expect(button(page, 'Take it back')).toHaveCount(0);

  await page.reload();
  await expect(move(page, 'resume')).toBeVisible();
  await expect(page.locator('.chessboard.live')).toHaveCount(0);
});

test('in free order a thief picks from a copy while the other board plays on', async ({ page }) => {
  await sitAtSwedishChess(page, { a: PROMOTING, options: { order: 'free' } });
  const [a, b] = stations(page);
  await play(a, 'a7a8');
  await expect(page.locator('.thefts')).toHaveText('Anna, tap a circled piece on your own board to steal it');
  await expect(a.locator('.theft-tag')).toContainText('A copy of board B');
  await expect(b.locator('.theft-tag')).toHaveCount(0);
  await play(b, 'g1f3');
  await expect(pieceOn(a, 'f3')).toHaveAttribute('data-piece', 'N');
  await square(a, 'f3').tap();
  await expect(pieceOn(a, 'a8')).toHaveAttribute('data-piece', 'N');
  await expect(pieceOn(b, 'f3')).toHaveCount(0);
  await expect(b.locator('[data-spare="P"]')).toBeVisible();
  await page.getByTestId('hint').click();
  await expect(page.locator('.remark')).toContainText('Hint: Gosha, ');
});

test('two thieves at once leave Pause, the menu and their own clocks uncovered, on any phone', async ({ page }) => {
  const both = '8/P7/7k/8/8/8/8/1N2K3 w - -';
  await sitAtSwedishChess(page, { a: both, b: both, options: { order: 'free' } });
  const [a, b] = stations(page);
  for (const played of ['e1e2', 'h6h5']) await play(a, played);
  for (const board of [a, b]) await play(board, 'a7a8');
  await expect(button(page, 'Cancel')).toHaveCount(2);
  const isOnTop = (part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const parts = page.locator('.actions button, .theft-tag button, .plate.active [role="timer"]');
  await expect(parts).toHaveCount(6);
  for (const viewport of [FLAT, { width: 568, height: 320 }, { width: 320, height: 568 }]) {
    await page.setViewportSize(viewport);
    await expectUsable(page);
    for (const part of await parts.all()) await expect.poll(() => part.evaluate(isOnTop)).toBe(true);
  }
  await button(page, 'Pause').tap();
  await move(page, 'resume').tap();
  await button(a, 'Cancel').tap();
  await square(b, 'b1').tap();
  await expect(pieceOn(b, 'a8')).toHaveAttribute('data-piece', 'N');
});

test('a seat goes to a bot and comes back from the Players sheet, and no tip covers the news of it', async ({
  page,
}) => {
  await sitAtSwedishChess(page);
  await button(page, 'Game menu').tap();
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Boris', exact: true })).toHaveCount(0);
  await button(page, 'Close').tap();
  await choosePlayer(page, 'Boris');
  await confirmLeaving(page);
  await expect(page.locator('.news')).toContainText('Boris');
  await expect(page.locator('.swedish-tip')).toHaveCount(0);
  const [a, b] = stations(page);
  await play(a, 'e2e4');
  for (const played of ['e2e4', 'e7e5']) await play(b, played);
  await choosePlayer(page, 'Boris');
  await button(page, 'Take the seat back').tap();
  await play(a, 'h2h3');
  await ready(a);
  await expect(a.locator('[data-plate="1"]')).toHaveClass(/active/);
  expect((await table(page)).moves).toBe(5);
});

test.describe('at the real pace', () => {
  test.use({ hurried: false });

  test('a second tap on the pawn’s square steals nothing from the copy that comes under it', async ({ page }) => {
    await sitAtSwedishChess(page, { a: PROMOTING, options: { order: 'free' } });
    const a = station(page, 'A');
    await ready(a);
    await finger(page).tap(square(a, 'a7'));
    await finger(page).doubleTap(square(a, 'a8'), 250);
    await expect(a.locator('.theft-tag')).toBeVisible();
    expect((await table(page)).moves).toBe(0);
  });
});

test('in Bughouse a pawn promotes as usual and a drop mates', async ({ page }) => {
  const options = { order: 'free', 'drop-mates': true, 'plain-promotion': true, 'back-to-pawns': true };
  await sitAtSwedishChess(page, { a: PROMOTING, b: '6rk/6pp/8/8/8/8/8/4K3[N] w - -', options, preset: 'bughouse' });
  const [a, b] = stations(page);
  await play(a, 'a7a8');
  await button(page, 'rook').tap();
  await expect(square(a, 'a8')).toHaveAccessibleName(/white rook, promoted pawn/);
  await play(b, 'N@f7');
  await expect(page.locator('.ending')).toContainText('Gosha is checkmated');
});

test('one person tapping at random plays among three bots, turns the boards, and resigns', async ({ page }) => {
  await sitAtSwedishChess(page, { bots: { 0: 'plain', 2: 'easy', 3: 'plain' } });
  const isBelow = async () =>
    (await middle(square(station(page, 'A'), 'e8'))).y > (await middle(square(station(page, 'A'), 'e1'))).y;
  expect(await isBelow()).toBe(true);
  await tapAtRandom(page, { limit: 100, until: async () => (await table(page)).moves >= 9 });
  await expect(screen(page, 'table')).toBeVisible();
  await button(page, 'Game menu').click();
  await button(page, 'Turn the boards round').click();
  await expect.poll(isBelow).toBe(false);
  await button(page, 'Game menu').click();
  await button(page, 'Boris and Vera resign').click();
  await button(page, 'Resign? Tap again').click();
  await expect(page.locator('.ending h2')).toHaveText('Anna and Gosha win');
});

test.describe('with time running fast', () => {
  test.use({ speed: 10, hurried: false });

  test('the clocks stop under the Rules, the Players and the menu, and a pause outlasts them', async ({ page }) => {
    await sitAtSwedishChess(page, { options: { order: 'free', minutes: 20 } });
    await play(station(page, 'A'), 'e2e4');
    for (const name of ['Rules', 'Players', 'Game menu']) await expectSheetStopsClocks(page, button(page, name));

    await button(page, 'Pause').click();
    await button(page, 'Rules').click();
    const paused = await clocks(page);
    await button(page, 'Close').click();
    await page.waitForTimeout(300);
    expect(await clocks(page)).toEqual(paused);
  });

  test('going to the catalogue gives no time back', async ({ page }) => {
    await sitAtSwedishChess(page, { options: { order: 'free', minutes: 20 } });
    await play(station(page, 'A'), 'e2e4');
    const time = async () => (await savedMatch(page, 'swedish-chess')).time;
    const atTheMove = await time();
    await page.waitForTimeout(1000);
    await page.getByRole('link', { name: 'All games' }).click();
    await expect.poll(time).toBeGreaterThanOrEqual(atTheMove + 1000);
  });

  test('in free order bots take seconds over a move, on both boards, and stop for a pause', async ({ page }) => {
    await sitAtSwedishChess(page, { bots: { 0: 'easy', 2: 'easy', 3: 'easy' }, options: { order: 'free' } });
    await play(station(page, 'A'), 'a7a6');
    await expect.poll(async () => (await table(page)).moves).toBeGreaterThan(5);
    await button(page, 'Pause').click();
    await page.waitForTimeout(200);
    const { moves, clocks } = await table(page);
    const spent = 20 * 60_000 - clocks[1].left[0] - clocks[1].left[1];
    expect(spent).toBeGreaterThanOrEqual((moves - 3) * 3000);
    await page.waitForTimeout(500);
    expect((await table(page)).moves).toBe(moves);
  });
});

test.describe('in Russian', () => {
  test.use({ locale: 'ru-RU' });

  test('full reserves and a long name fit a small phone either way up, and a tablet', async ({ page }) => {
    const full = 'r3k3/8/8/8/8/8/8/4K2R[PPPNBRQppnnbrq] w - -';
    for (const order of ['turns', 'free']) {
      await sitAtSwedishChess(page, {
        a: full,
        b: full,
        options: { order },
        names: ['Александра-Виктория Преображенская'],
      });
      for (const [width, height, smallest] of [
        [320, 568, 22],
        [568, 320, 21],
        [1024, 768, 56],
      ]) {
        await page.setViewportSize({ width, height });
        if (width === 320) await expectUsable(page);
        for (const spare of await page.locator('.spare').all()) await expect(spare).toBeInViewport({ ratio: 0.99 });
        expect((await square(station(page, 'A'), 'a1').boundingBox()).width).toBeGreaterThan(smallest);
      }
    }
  });
});
