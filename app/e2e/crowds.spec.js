// Large tables: seating them, fitting them on a small screen, and the random tapper.

import { audit, misfits } from './support/looks.js';
import { caption, deal, lendVoice, rig, seat, tap, test } from './support/night.js';
import { tapAtRandom } from './support/tapper.js';
import { button, expect, screen, stored } from './support/test.js';

test('twenty players are seated from a pasted list, or with no names at all', async ({ page }) => {
  await page.goto('./#/new/office-mafia');
  const names = Array.from({ length: 21 }, (_, index) => `<b>${index} Guest`);
  const list = (count) => names.slice(0, count).map((name, index) => `${index + 1}. ${name}`);
  await button(page, 'Paste names').click();
  await page.getByRole('dialog').getByRole('textbox').fill(list(21).join('\n'));
  await expect(page.getByRole('alert')).toHaveText('That’s 21 names, and this game takes 20 at most.');
  await page.getByRole('dialog').getByRole('textbox').fill(list(20).join(', '));
  await button(page, 'Seat 20 players').click();
  await expect(page.locator('.cast')).toContainText('Contractor');
  await page.getByTestId('start').click();
  await expect(page.locator('.ring-seat b')).toHaveText(names.slice(0, 20));

  await page.goto('./#/new/mafia');
  await page.getByLabel('Number of players').selectOption('30');
  await expect(page.locator('.cast')).toContainText('Mafia: 6');
  const { seated } = JSON.parse(await stored(page, 'players')).data;
  expect(new Set(seated.map((player) => player.avatar)).size).toBe(30);
});

test.describe('in Russian at 320 px', () => {
  test.use({ locale: 'ru-RU', viewport: { width: 320, height: 568 } });

  test('everybody can be tapped in the ring and by night, at any size of table', async ({ page }) => {
    for (const players of [10, 14, 20, 30]) {
      await deal(page, 'mafia', 'pass', { players, names: ['Александра-Виктория Преображенская-Белых'] });
      await rig(page, 'mafia', ({ board }) => Object.assign(board, { phase: 'Talk', day: 1 }));
      await expect(seat(page, 0)).toBeEnabled();
      expect(await misfits(page)).toEqual([]);
      const covered = (seats) =>
        seats.filter((seat) => {
          const { x, y, width, height } = seat.getBoundingClientRect();
          return !seat.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).length;
      expect(await page.locator('.ring-seat').evaluateAll(covered)).toBe(0);
    }
    await seat(page, 29).tap();
    await tap(page, 'carried', 'next', 'reveal', 'hold', 'seen');
    await expect(page.locator('[data-pick]')).toHaveCount(30);
    expect(await misfits(page)).toEqual([]);
  });

  /** Whether the caption or a turned card lies over a player, or runs off the board. */
  const isCrowded = (page) =>
    page.locator('.night-board').evaluate(async (board) => {
      await Promise.all(board.getAnimations({ subtree: true }).map((animation) => animation.finished));
      const boxes = (selector) => [...board.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
      const meet = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      const [whole, seats] = [board.getBoundingClientRect(), boxes('.ring-seat > *')];
      const strays = (part) => part.height > 0 && (part.top < whole.top || part.bottom > whole.bottom);
      return boxes('.caption > *, .turned img').some((part) => strays(part) || seats.some((seat) => meet(part, seat)));
    });

  test('the cards of those dismissed cover nobody at thirteen players', async ({ page }) => {
    const gone = ['Security', 'Commercial', 'Head'].map((role, seat) => ({ Dismissed: [seat, role] }));
    await deal(page, 'office-mafia', 'pass', { players: 13 });
    for (const [phase, count] of [
      ['Morning', 3],
      ['Morning', 1],
      ['Evening', 1],
    ]) {
      const record = [{ Morning: 2 }, { Silenced: 5 }, ...gone.slice(0, count)];
      const present = 2 ** 13 - 2 ** count;
      await rig(page, 'office-mafia', ({ board }) => Object.assign(board, { phase, day: 2, present, record }));
      await expect(page.locator('.turned img')).toHaveCount(count);
      expect(await isCrowded(page), `${phase} ${count}`).toBe(false);
    }
  });

  test('a twelve-way tie leaves the name to call in sight', async ({ page }) => {
    const twelve = [...Array(12).keys()];
    await deal(page, 'mafia', 'host', { players: 12 });
    await rig(page, 'mafia', ({ board }) => Object.assign(board, { phase: 'Talk', day: 1 }));
    await tap(page, 'reveal', 'round', ...twelve.map(() => 'not-carried'), 'next', ...twelve.map(() => 'hands'));
    await tap(page, 'next', 'next');
    await expect(caption(page)).toHaveText('«Anna». Кто стреляет?');
    expect(await isCrowded(page)).toBe(false);

    await deal(page, 'office-mafia', 'pass', { players: 12 });
    await rig(page, 'office-mafia', ({ board }) => {
      Object.assign(board, { phase: 'Nominations', day: 1, record: [{ Morning: 1 }] });
    });
    await tap(page, ...twelve.flatMap((by) => [by, (by + 1) % 12]), 'next', ...twelve.map(() => 'next'));
    await tap(page, ...twelve.flatMap((voter) => [voter, 'hands']));
    await expect(page.locator('.news')).toContainText('Поровну: 12 игроков');
    await expect(caption(page)).toHaveText('Boris: кто за увольнение?');
    expect([await isCrowded(page), await misfits(page)]).toEqual([false, []]);
  });
});

test("axe finds nothing serious on the Mafias' screens", async ({ page }) => {
  await page.goto('./#/rules/office-mafia');
  await expect(page.locator('.rules .brief')).toBeVisible();
  await audit(page, 'rules');
  await page.goto('./#/new/office-mafia');
  await audit(page, 'setup');
  await deal(page, 'office-mafia', 'middle', { players: 9 });
  await audit(page, 'table');
  await tap(page, 'quiet', 'reveal', 'hold');
  await audit(page, 'private');
  await tap(page, 'seen');
  await audit(page, 'private');
  await rig(page, 'office-mafia', ({ board }) => Object.assign(board, { phase: 'Morning', day: 1 }));
  await tap(page, 'next', 'next', 0, 1, 2);
  await audit(page, 'table');
});

test.describe('the random tapper finishes', () => {
  test.use({ speed: 60 });
  for (const game of ['mafia', 'office-mafia']) {
    for (const way of ['pass', 'middle', 'host']) {
      test(`${game}: ${way}`, async ({ page }) => {
        await page.addInitScript(lendVoice, ['en-GB']);
        await deal(page, game, way, { players: game === 'mafia' ? 7 : 6, names: [] });
        await tapAtRandom(page);
        await expect(screen(page, 'result')).toBeVisible();
      });
    }
  }
});
