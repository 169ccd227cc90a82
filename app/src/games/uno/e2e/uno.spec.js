// Last Card through the screen.

import { expectUsable, held, setUpOffline } from '../../../../e2e/support/cards.js';
import {
  button,
  expect,
  heard,
  lift,
  markup,
  move,
  reveal,
  savedMatch,
  screen,
  stored,
  test,
} from '../../../../e2e/support/test.js';
import { sitDown } from './support.js';

const call = (page) => page.getByTestId('call');
const grab = (page) => page.getByTestId('catch');
const counts = (page) => page.locator('.seat small');
const state = async (page) => (await savedMatch(page, 'uno')).state;

async function play(page, name) {
  await held(page, name).click();
  await move(page, 'play').click();
}

/**
 * Plays a card whenever it can, as a random finger wouldn't, until the result shows. It runs in the page,
 * since a round is a few hundred taps. Returns what any table screen showed that wasn't on the pile.
 */
function playOn(page) {
  return page.evaluate(async () => {
    const leaks = [];
    const wanted = ['play', 'choice', 'card', 'draw', 'keep', 'accept', 'deal'].map((name) => `[data-move="${name}"]`);
    while (!document.querySelector('[data-screen="result"]')) {
      const { pile } = JSON.parse(localStorage.getItem('igroteka:save:uno')).match.state;
      for (const { dataset } of document.querySelectorAll('[data-screen="table"]:not(:has(.scored)) [data-card]')) {
        if (!pile.split(' ').includes(dataset.card)) leaks.push(dataset.card);
      }
      [...wanted, '[data-testid="reveal"]:enabled']
        .map((selector) => document.querySelector(selector))
        .find(Boolean)
        ?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    return leaks;
  });
}

test.describe('to a result', () => {
  test.use({ speed: 50 });

  async function startShortMatch(page) {
    await page.getByText('House rules').click();
    await button(page, '100').click();
    await page.getByTestId('start').click();
    await expect(page.locator('.uno-pile')).toBeVisible();
  }

  test('three people play one round, as set-up opens', async ({ page }) => {
    await page.goto('./#/new/uno');
    await page.getByTestId('start').click();
    await expect(page.locator('.uno-pile')).toBeVisible();
    expect(await playOn(page)).toEqual([]);
    expect((await state(page)).board.rounds).toHaveLength(1);
    await expect(page.locator('.uno-scores')).toContainText('First to run out of cards wins');
    await expect(page.locator('.uno-scores li').first()).toContainText('wins the round');
  });

  test('three people play a match', async ({ page }) => {
    await page.goto('./#/new/uno');
    await page.getByRole('button', { name: 'Official' }).click();
    await startShortMatch(page);
    expect(await playOn(page)).toEqual([]);
    await expect(page.locator('.ending h2')).toContainText('wins');
    await expect(page.locator('.tally tbody tr').first()).toContainText(/\d{3} points/);
  });

  test('one person plays two bots offline', async ({ page, host }) => {
    await setUpOffline(page, host, 'uno');
    await page.getByRole('button', { name: 'Fox: give the seat to a bot' }).click();
    await page.getByRole('button', { name: 'Easy' }).click();
    await page.getByRole('button', { name: 'Owl: give the seat to a bot' }).click();
    await startShortMatch(page);
    await playOn(page);
    await expect(page.locator('.tally tbody tr').last()).toContainText(/\d{3} points/);
    await expect(page.locator('.tally .robot')).toHaveCount(2);
  });
});

test('a silence is caught from the table, whose catch looks the same and stays put', async ({ page }) => {
  const shouts = async () => [await markup(grab(page)), await grab(page).boundingBox()];
  await sitDown(page, { hands: ['R1 G2', 'R3 R4 R6'] });
  await grab(page).click();
  await expect(page.getByRole('alert').first()).toContainText('nobody to catch');
  await page.mouse.move(0, 0);
  const before = await shouts();

  await lift(reveal(page, 0));
  await play(page, 'R1');
  await expect(screen(page, 'table').locator('.last-card')).toHaveText('Anna has one card');
  expect(await shouts()).toEqual(before);
  await expect(call(page)).toContainText('Anna:');
  await expect(page.getByTestId('reveal')).toHaveCount(0);
  await grab(page).click();
  await expect(counts(page)).toHaveText(['3 cards', '3 cards']);
  await lift(reveal(page, 1));
  expect(await heard(page)).toEqual(['tone wrong']);
});

test('a call in time and a late one both prevent the catch', async ({ page }) => {
  await sitDown(page, { hands: ['R1 G2', 'R3 G4'] });
  await lift(reveal(page, 0));
  await call(page).click();
  await play(page, 'R1');
  await expect(screen(page, 'table').locator('.last-card')).toHaveText('Last card!');
  await expect(call(page)).toContainText('Anna:');
  await grab(page).click();

  await lift(reveal(page, 1));
  await play(page, 'R3');
  await screen(page, 'table').getByTestId('call').click();
  await expect(page.locator('.news')).toContainText('Boris: “Last card!”');
  await grab(page).click();
  await expect(counts(page)).toHaveText(['1 card', '1 card']);
});

test('a call made aloud is put to the table', async ({ page }) => {
  await sitDown(page, { hands: ['R1 G2', 'R3 G4'], options: { calling: 'aloud' } });
  await lift(reveal(page, 0));
  await play(page, 'R1');
  await screen(page, 'table').getByTestId('catch').click();
  await expect(page.locator('footer')).toContainText('Did Anna say “Last card”?');
  await move(page, 'not-said').click();
  await expect(counts(page).first()).toHaveText('3 cards');
});

test.describe('alone against bots', () => {
  const others = ['G1 G2 G3', 'G1 G2 G3', 'G4 G5 G6', 'G4 G5 G6', 'B1 B2 B3', 'B1 B2 B3', 'B4 B5 B6', 'B4 B5 B6'];

  test('a person who forgets is caught', async ({ page }) => {
    const bots = Object.fromEntries(others.map((_, index) => [index + 1, 'plain']));
    await sitDown(page, { hands: ['R1 Y2', ...others], bots });
    await lift(reveal(page, 0));
    await play(page, 'R1');
    await expect(page.locator('.hand [data-card]')).toHaveCount(3);
    expect(await stored(page, 'save:uno')).toMatch(/"Caught":\{"seat":0,"by":\d/);
  });

  test('a person catches a bot without putting the phone down, and keeps a misfit with no tap', async ({ page }) => {
    const board = { silence: { seat: 1, overlooked: [], disputed: false } };
    await sitDown(page, { hands: ['R1 Y2 Y3', 'G1'], stock: 'B7 B8 B9', bots: { 1: 'easy' }, board });
    await lift(reveal(page, 0));
    await screen(page, 'private').getByTestId('catch').click();
    await expect(counts(page)).toHaveText(['3 cards', '3 cards']);
    await expect(move(page, 'draw')).toContainText('or tap one to play');
    await move(page, 'draw').click();
    await expect.poll(() => stored(page, 'save:uno')).toContain('"Kept":0');
  });
});

test('a Wild stays in the hand until its colour is named, and one of two copies is played', async ({ page }) => {
  await sitDown(page, { hands: ['W W G1', 'B1 B2'] });
  await lift(reveal(page, 0));
  const picked = page.locator('.hand [aria-pressed="true"]');
  const cancel = () => picked.click();
  for (const giveUp of [cancel, () => page.goBack(), () => page.reload()]) {
    await held(page, 'W').last().click();
    await expect(picked).toHaveCount(1);
    await expect(move(page, 'choice')).toHaveCount(4);
    await giveUp();
    if (giveUp !== cancel) await lift(reveal(page, 0));
    await expect(move(page, 'choice')).toHaveCount(0);
    await expect(picked).toHaveCount(0);
    await expect(held(page, 'W')).toHaveCount(2);
  }
  await held(page, 'W').first().click();
  await expect(page.locator('.question')).toBeFocused();
  await page.getByRole('button', { name: 'blue' }).click();
  await expect(screen(page, 'table').locator('.swatch')).toHaveText('blue');
  expect((await state(page)).hands[0]).toBe('W G1');
});

test('a drawn card comes ready to play, no other will go, and a misfit is kept', async ({ page }) => {
  await sitDown(page, { hands: ['R1 G1', 'B1 B2'], stock: 'R9 Y2' });
  await lift(reveal(page, 0));
  await page.getByRole('button', { name: /Draw from the stock/ }).click();
  await expect(held(page, 'R9')).toHaveAttribute('aria-pressed', 'true');
  await held(page, 'R1').click();
  await expect(page.locator('.remark')).toContainText('only the card you drew');
  await move(page, 'play').click();
  await lift(reveal(page, 1));
  await move(page, 'draw').click();
  await move(page, 'keep').click();
  await expect(screen(page, 'table').locator('.news')).toContainText('Boris draws 1 card and passes');
});

test('a challenge from the table shows the hand to the challenger alone', async ({ page }) => {
  await sitDown(page, { hands: ['W+4 R8 Y3', 'G1 G2 G3', 'B1 B2'], options: { challenge: true } });
  await lift(reveal(page, 0));
  await held(page, 'W+4').click();
  await page.getByRole('button', { name: 'green' }).click();
  await move(page, 'challenge').click();
  await expect(page.locator('.news')).toContainText('It was a bluff: Anna draws 4');
  await expect(page.locator('[data-card="R8"]')).toHaveCount(0);
  await lift(reveal(page, 1));
  await expect(page.locator('.question [data-card]')).toHaveCount(2);
  await play(page, 'G1');
  await lift(reveal(page, 2));
  await expect(held(page, 'B1')).toBeVisible();
  await expect(page.locator('[data-card="R8"]')).toHaveCount(0);
});

test('the sheet adds up the rounds, and the table may finish after any', async ({ page }) => {
  await sitDown(page, { hands: ['R1', 'W GS G3'], board: { rounds: [{ winner: 1, held: [40, 0] }] } });
  await lift(reveal(page, 0));
  await play(page, 'R1');
  await expect(page.locator('.uno-winner h2')).toHaveText('Anna wins the round');
  await expect(page.locator('.counted i')).toHaveText(['3', '20', '50']);
  await expect(page.locator('.uno-scores strong')).toHaveText(['40', '73']);
  await expect(move(page, 'deal')).toBeVisible();
  await expectUsable(page);
  await page.getByRole('button', { name: 'Score sheet' }).click();
  await expect(page.locator('.uno-rounds tbody td')).toHaveText(['40', '0', '40', '73', '73', '0']);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Finish here' }).click();
  await page.getByRole('button', { name: /Tap again/ }).click();
  await expect(page.locator('.ending h2')).toHaveText('Anna wins');
});

test.describe('in Russian at 320 px', () => {
  test.use({ locale: 'ru-RU', viewport: { width: 320, height: 568 } });

  test('ten players fit, and each colour has its own shape, on a card and when named for a Wild', async ({ page }) => {
    const hands = ['R1 Y1 G1 B1 W', ...'2 3 4 5 6 7 8 9 S'.split(' ').map((sign) => `G${sign}`)];
    await sitDown(page, { hands, names: ['Александра-Виктория Преображенская'], stock: 'R9' });
    await expectUsable(page);
    await lift(reveal(page, 0));
    // A card has a copy of the sprite's shapes, and anything else refers to them.
    const drawing = (mark) => (mark.href ? document.querySelector(mark.href.baseVal) : mark).innerHTML;
    const shapes = async (within) =>
      Promise.all((await within.locator('use, :scope.shape > g').all()).map((mark) => mark.evaluate(drawing)));
    const onCards = new Set(await shapes(page.locator('.hand .shape')));
    expect(onCards.size).toBe(4);
    const [blue] = await shapes(held(page, 'B1').locator('.shape'));
    await held(page, 'W').click();
    expect(new Set(await shapes(move(page, 'choice')))).toEqual(onCards);
    await expectUsable(page);
    await held(page, 'W').click();
    await move(page, 'draw').click();
    await expect(move(page, 'keep')).toBeVisible();
    await expectUsable(page);

    await sitDown(page, { hands });
    await lift(reveal(page, 0));
    await held(page, 'W').click();
    await button(page, 'синий').click();
    const swatch = screen(page, 'table').locator('.swatch');
    await expect(swatch).toHaveText('синий');
    await expect(swatch.locator('use')).toBeVisible();
    expect(await shapes(swatch)).toEqual([blue]);
  });
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference', hurried: false });

  test('a card flies from its player, and its copy in the hand stays still', async ({ page }) => {
    await page.addInitScript(() => {
      window.arrivals = [];
      document.addEventListener('animationstart', ({ animationName, target }) => {
        if (animationName === 'arrive') window.arrivals.push([target.dataset.card, !!target.closest('.hand')]);
      });
    });
    await sitDown(page, { hands: ['R1 R2 G1 G2', 'R2 B3 B4'], bots: { 1: 'plain' } });
    await lift(reveal(page, 0));
    await play(page, 'R1');
    await expect
      .poll(() => page.evaluate(() => window.arrivals))
      .toEqual([
        ['R1', false],
        ['R2', false],
      ]);
  });
});
