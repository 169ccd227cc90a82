// Kriegspiel through the screen.

import { readFile } from 'node:fs/promises';
import { expectUsable, setUpOffline } from '../../../../e2e/support/cards.js';
import {
  drag,
  expectSheetStopsClocks,
  pieceOn,
  play,
  ready,
  sitAtKriegspiel,
  square,
} from '../../../../e2e/support/chess.js';
import { openSave } from '../../../../e2e/support/games.js';
import { openSetUp } from '../../../../e2e/support/people.js';
import { tapAtRandom } from '../../../../e2e/support/tapper.js';
import {
  button,
  expect,
  heard,
  lift,
  move,
  reveal,
  savedMatch,
  screen,
  store,
  test,
} from '../../../../e2e/support/test.js';

async function turn(page, seat, ...tries) {
  await lift(reveal(page, seat));
  for (const tried of tries) await play(page, tried);
}

/** An init script that sees every change to the page, and logs an error for a piece on the wrong screen. */
function watchPieces() {
  let holder;
  window.piecesSeen = 0;
  document.addEventListener(
    'click',
    ({ target }) => {
      if (target.closest('[data-testid="spectate"]')) holder = 'spectator';
      holder = target.closest('[data-testid="reveal"]')?.dataset.seat ?? holder;
    },
    true,
  );
  new MutationObserver((records) => {
    const { screen } = document.querySelector('[data-screen]')?.dataset ?? {};
    if (screen === 'result' || screen === 'replay' || (screen === 'private' && holder === 'spectator')) return;
    const added = records.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => node.querySelectorAll);
    for (const node of [document, ...added]) {
      for (const { dataset } of node.querySelectorAll('[data-piece]')) {
        const owner = dataset.piece === dataset.piece.toUpperCase() ? '0' : '1';
        if (screen !== 'private' || owner !== holder) console.error(`${dataset.piece} leaked to ${screen} ${holder}`);
        window.piecesSeen++;
      }
      const enemy = screen === 'private' ? ['black', 'white'][holder] : '(black|white)';
      if (new RegExp(`${enemy} (pawn|knight|bishop|rook|queen|king)`).test((node.body ?? node).innerHTML)) {
        console.error(`a piece is named to ${screen} ${holder}`);
      }
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

test('two people play offline to mate, never with an enemy piece in the page, then replay and export it', async ({
  page,
  host,
}) => {
  await page.addInitScript(watchPieces);
  await setUpOffline(page, host, 'kriegspiel');
  await page.getByTestId('start').click();

  await turn(page, 0);
  await expect(page.locator('.calls')).toContainText('tap a piece, then a square');
  await play(page, 'e2d3');
  await expect(page.locator('.calls')).toHaveText('Try another move');
  await expect(page.locator('.news')).toContainText('tries a move. No!');
  await play(page, 'e2d3');
  await expect(page.locator('.remark')).toContainText('already refused');
  await play(page, 'e2e4');
  await turn(page, 1, 'f7f5');
  await expect(screen(page, 'table').locator('.calls')).toHaveText('A pawn can capture');
  await turn(page, 0, 'e4f5');
  await expect(page.locator('.calls')).toHaveText('Capture on f5');
  await move(page, 'put-down').click();
  await lift(reveal(page, 1));
  await expect(page.locator('.news')).toContainText('You lose your pawn on f5');
  await expect(pieceOn(page, 'f5')).toHaveCount(0);
  await play(page, 'g7g5');
  await lift(reveal(page, 0));
  await button(page, 'History').click();
  await expect(page.locator('.umpire-log li')).toHaveCount(6);
  await button(page, 'Close').click();
  await play(page, 'd1h5');

  await expect(page.locator('.ending')).toContainText('Checkmate');
  expect(await page.evaluate(() => window.piecesSeen)).toBeGreaterThan(0);
  await expect(page.locator('[data-piece]')).toHaveCount(31);
  await page.getByTestId('replay').click();
  await button(page, 'Step forward').click();
  await expect(page.locator('[data-refused]')).toHaveAttribute('data-refused', 'e2d3');
  await expect(page.locator('.news')).toContainText('pawn e2–d3? No!');
  await expect(page.locator('[data-piece]')).toHaveCount(32);
  await page.locator('[data-viewpoint="1"]').click();
  await expect(page.locator('[data-piece]')).toHaveCount(16);
  await page.goBack();

  const download = page.waitForEvent('download');
  await button(page, 'Save as PGN').click();
  const pgn = await readFile(await (await download).path(), 'utf8');
  expect(pgn).toContain('{refused: e2d3} 1. e4 f5 2. exf5 g5 3. Qh5# 1-0');

  // As version 1 stored it: with no preset and no journal.
  const match = await savedMatch(page, 'kriegspiel');
  match.setup.preset = '';
  await openSave(page, 'kriegspiel', JSON.stringify({ format: 1, game: 'kriegspiel', version: 1, match }));
  await page.getByTestId('replay').click();
  await page.getByRole('slider').press('End');
  await expect(page.locator('.news')).toContainText(/queen d1–h5.*Checkmate/);
});

test('at School a capture is silent, the spectator is told whose it was, and the replay has it all', async ({
  page,
}) => {
  await page.addInitScript(watchPieces);
  await openSetUp(page, 'kriegspiel');
  await button(page, 'School').click();
  await page.getByTestId('start').click();
  await expect(page.getByRole('heading', { name: 'School Kriegspiel' })).toBeVisible();
  for (const [ply, tried] of 'e2e4 a7a6 e4e5 d7d5 e5d6 a6a5 d6c7 a5a4'.split(' ').entries())
    await turn(page, ply % 2, tried);
  await turn(page, 0, 'c7b8');
  await button(page, 'rook').tap();

  await screen(page, 'table').getByRole('button', { name: 'History' }).click();
  await expect(page.locator('.umpire-log')).not.toContainText(/Capture on|lose/);
  await button(page, 'Close').click();
  await button(page, 'Spectator').click();
  await lift(page.getByTestId('spectate'));
  await expect(square(page, 'b8')).toHaveAccessibleName(/a capture was made here/);
  await button(page, 'History').click();
  await expect(page.locator('.umpire-log li', { hasText: 'lose' })).toHaveText([
    'Bear loses a knight on b8',
    'Bear loses a pawn on c7',
    'Bear loses a pawn on d5',
  ]);

  await page.reload();
  await lift(reveal(page, 1));
  await expect(page.locator('.news')).toContainText('You lose your knight on b8');
  for (const name of ['Game menu', 'Resign', 'Resign? Tap again']) await button(page, name).click();
  await page.getByTestId('replay').click();
  for (const [frame, caption, taken] of [
    ['9', '5. Fox: pawn c7–b8, takes a knight, promotes to a rook', 'b8'],
    ['5', '3. Fox: pawn e5–d6, takes a pawn en passant', 'd5'],
  ]) {
    await page.getByRole('slider').fill(frame);
    await expect(page.locator('.news')).toHaveText(caption);
    await expect(page.locator('[data-square]:has(.burst)')).toHaveAttribute('data-square', taken);
  }
});

test('a set-up that was stored before the presets opens as Standard, with its options', async ({ page }) => {
  await page.goto('./');
  const data = { preset: '', options: { captures: 'kind' }, pace: 'discreet' };
  await store(page, 'setup:kriegspiel', JSON.stringify({ format: 1, data }));
  await openSetUp(page, 'kriegspiel');
  await expect(button(page, 'Standard')).toHaveAttribute('aria-pressed', 'true');
  await page.getByTestId('start').click();
  await expect(screen(page, 'table')).toBeVisible();
  expect((await savedMatch(page, 'kriegspiel')).setup).toMatchObject({ preset: 'standard', options: data.options });
});

test('tapping all 64 squares shows the same page wherever the enemy stands', async ({ page }) => {
  const pages = [];
  for (const fen of ['7k/8/8/8/8/8/4P3/RN2K3 w Q -', '2r4k/8/8/n7/8/p3n3/2q1P3/RN2K3 w Q -']) {
    await sitAtKriegspiel(page, { fen });
    await lift(reveal(page, 0));
    await ready(page);
    await expect(page.locator('[aria-disabled]')).toHaveCount(0);
    pages.push(
      await page.evaluate(async () => {
        const seen = [];
        for (const cell of document.querySelectorAll('[data-square]')) {
          for (const _ of ['pick up', 'put back']) {
            cell.click();
            await new Promise((resolve) => setTimeout(resolve));
            // The marks of deaf controls come and go with the clock, and may first appear after the wait above.
            seen.push(document.querySelector('[data-screen]').innerHTML.replaceAll(' aria-disabled="true"', ''));
          }
        }
        return seen;
      }),
    );
  }
  expect(new Set(pages[0]).size).toBe(5);
  const tags = (html) => html.split('<');
  for (const [index, html] of pages[0].entries()) expect(tags(pages[1][index])).toEqual(tags(html));
});

test('a piece is dragged or moved by keyboard, and a promotion is chosen before it is judged', async ({ page }) => {
  await sitAtKriegspiel(page, { fen: '1n5k/PP6/8/8/8/8/8/4K3 w - -' });
  await lift(reveal(page, 0));
  await ready(page);
  await drag(page, square(page, 'b7'), square(page, 'b8'));
  await button(page, 'Cancel').click();
  await expect(pieceOn(page, 'b7')).toHaveAttribute('data-piece', 'P');
  for (const name of ['b7', 'b8']) await square(page, name).press('Enter');
  await expect(page.locator('.promotion')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-square][tabindex="0"]')).toBeFocused();
  await play(page, 'b7b8');
  await button(page, 'queen').tap();
  await expect(page.locator('[data-refused="b7b8q"]')).toBeAttached();

  await page.reload();
  await turn(page, 0, 'a7b8');
  await button(page, 'knight').tap();
  await expect(square(page, 'b8')).toHaveAccessibleName(/^b8, white knight, a capture/);
  await move(page, 'put-down').click();

  await lift(reveal(page, 1));
  await ready(page);
  await page.locator('[data-square][tabindex="0"]').focus();
  for (const key of [...Array(4).fill('ArrowLeft'), 'ArrowDown', 'Enter', 'ArrowUp']) await page.keyboard.press(key);
  await expect(page.locator(':focus')).toHaveAccessibleName('h7, can be chosen');
  await page.keyboard.press('Enter');
  await expect(reveal(page, 0)).toBeVisible();
});

test('markers are kept for their owner alone, and both players hear of a spectator', async ({ page }) => {
  await page.addInitScript(watchPieces);
  await sitAtKriegspiel(page);
  await lift(reveal(page, 0));
  await button(page, 'Markers').click();
  await button(page, 'queen').click();
  for (const name of ['d8', 'h4', 'h4', 'e2']) await square(page, name).tap();
  await expect(page.locator('.chessboard [data-guess]')).toHaveCount(1);
  await button(page, 'Markers').click();
  await play(page, 'e2e4');

  await screen(page, 'table').getByRole('button', { name: 'Spectator' }).click();
  await expect(page.locator('dialog')).toContainText('Not for the players');
  await lift(page.getByTestId('spectate'));
  await expect(page.locator('[data-secret] [data-piece]')).toHaveCount(32);
  await page.reload();
  await lift(reveal(page, 1));
  await expect(page.locator('.calls')).toHaveText('A spectator has looked');
  await expect(page.locator('.chessboard [data-guess]')).toHaveCount(0);
  await play(page, 'e7e5');
  await lift(reveal(page, 0));
  await expect(page.locator('.calls')).toHaveText('A spectator has looked');
  await expect(square(page, 'd8')).toHaveAccessibleName('d8, marker: queen');
});

test('the umpire speaks only what both may hear, "Any?" obliges a try, and a draw is agreed', async ({ page }) => {
  await sitAtKriegspiel(page, {
    fen: '4k3/8/8/3n4/4P3/8/8/4K3 w - -',
    options: { aloud: true, 'pawn-captures': 'asked' },
  });
  await lift(reveal(page, 0));
  await move(page, 'any').click();
  await play(page, 'e1e2');
  await expect(page.locator('.remark')).toContainText('try a pawn capture first');
  await play(page, 'e4f5');
  await play(page, 'e4d5');
  await move(page, 'put-down').waitFor();
  expect(await heard(page)).toEqual([
    'say Anna asks “Any?” Try!',
    'say No',
    'tone clack',
    'say Anna has moved. Capture on d5',
  ]);

  for (const label of ['Offer a draw', 'Accept the draw']) {
    await button(page, 'Game menu').click();
    await button(page, label).click();
    await button(page, 'A draw? Tap again').click();
    if (label === 'Accept the draw') break;
    await lift(reveal(page, 1));
  }
  await expect(page.locator('.ending')).toContainText('Drawn by agreement');
});

test('one person tapping at random plays a bot without a hand-off', async ({ page }) => {
  await page.addInitScript(watchPieces);
  await sitAtKriegspiel(page, { bots: { 1: 'plain' } });
  await lift(reveal(page, 0));
  const number = async () => (await savedMatch(page, 'kriegspiel')).state.board.number;
  const until = async () => {
    expect(await screen(page, 'table').count()).toBe(0);
    return (await number()) > 4;
  };
  await tapAtRandom(page, { until, limit: 200 });
  expect(await number()).toBeGreaterThan(4);
});

test.describe('with time running fast', () => {
  test.use({ speed: 200, hurried: false });

  test('a clock stands during the hand-off, and a fallen flag loses', async ({ page }) => {
    await sitAtKriegspiel(page, { options: { clocks: true, minutes: 5 } });
    await page.waitForTimeout(200);
    await expect(page.getByRole('timer')).toHaveText(['5:00', '5:00']);
    await lift(reveal(page, 0));
    await expect(page.locator('.ending')).toContainText('White has run out of time');
  });
});

test.describe('with time running a little fast', () => {
  test.use({ speed: 10, hurried: false });

  test('a clock stops under the Rules, the History, the menu and the recap', async ({ page }) => {
    await sitAtKriegspiel(page, { fen: '4k3/8/8/3n4/4P3/8/8/4K3 w - -', options: { clocks: true, minutes: 30 } });
    await turn(page, 0, 'e4f5', 'e4d5');
    await move(page, 'put-down').click();
    await turn(page, 1);
    for (const name of ['Rules', 'History', 'Game menu']) await expectSheetStopsClocks(page, button(page, name));
    await expectSheetStopsClocks(page, page.locator('.news > button'));
  });
});

test.describe('in Russian at 320 px', () => {
  test.use({ locale: 'ru-RU', viewport: { width: 320, height: 568 } });

  test('the table and a player’s board fit, upright and on its side', async ({ page }) => {
    const names = ['Александра-Виктория Преображенская'];
    await sitAtKriegspiel(page, { names, options: { clocks: true, 'pawn-captures': 'asked' } });
    await expectUsable(page);
    await lift(reveal(page, 0));
    await ready(page);
    await expectUsable(page);
    expect((await square(page, 'a1').boundingBox()).width).toBeGreaterThan(30);
    await page.setViewportSize({ width: 568, height: 320 });
    await button(page, 'Метки').click();
    await expectUsable(page);
  });
});
