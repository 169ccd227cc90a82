// Two people with the phone flat between them, by real touches.

import * as durak from '../src/games/durak/e2e/support.js';
import * as labyrinth from '../src/games/labyrinth/e2e/support.js';
import * as merchant from '../src/games/merchant/e2e/support.js';
import * as tower from '../src/games/tower/e2e/support.js';
import * as uno from '../src/games/uno/e2e/support.js';
import * as whist from '../src/games/whist/e2e/support.js';
import { expectUsable } from './support/cards.js';
import { play, sitAtSwedishChess, station } from './support/chess.js';
import { corner, end, flickCard, pad, playToTheEnd, sitFaceToFace, Touch, watchEnds } from './support/ends.js';
import { finger, middle, sleep } from './support/finger.js';
import { choosePlayer, confirmLeaving } from './support/seats.js';
import { button, expect, markup, move, reveal, savedMatch, screen, stored, test } from './support/test.js';

const cards = (page, seat) => end(page, seat).locator('[data-card]');
const bout = (page) => page.locator('.bout [data-card]');
const PALM = 45;

test('the switch is offered to two people, is off until chosen, is remembered, and changes mid-game', async ({
  page,
}) => {
  const toggle = page.getByTestId('face-to-face');
  await durak.sitDown(page, { hands: ['7S 8D', '9S 9D', '6C 7C'] });
  await button(page, 'Rules').tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(toggle).toHaveCount(0);
  await page.keyboard.press('Escape');
  await choosePlayer(page, 'Boris');
  await confirmLeaving(page);
  await button(page, 'Rules').tap();
  await expect(toggle).not.toBeChecked();
  await toggle.tap();
  await expect(pad(page, 2)).toBeVisible();

  await choosePlayer(page, 'Boris');
  await page.getByRole('dialog').locator('.main').tap();
  await expect(page.locator('.ends')).toHaveCount(0);
  await expect(reveal(page, 0)).toContainText('your turn');

  await page.evaluate(() => {
    const seated = ['Anna', 'Boris'].map((name) => ({ name, avatar: 'fox', bot: null }));
    localStorage['igroteka:players'] = JSON.stringify({ format: 1, data: { seated, bench: [] } });
  });
  await page.goto('./#/new/merchant');
  await page.reload();
  await expect(toggle).toBeChecked();
  await expect(toggle).toBeInViewport();
  await page.getByRole('button', { name: /^Classic/ }).tap();
  await page.getByTestId('start').tap();
  await expect(page.getByTestId('reveal')).toHaveCount(2);
  await button(page, 'Rules').tap();
  await toggle.tap();
  await expect(page.locator('.ends')).toHaveCount(0);
  await expect(page.getByTestId('reveal')).toHaveCount(1);
});

test.describe('by fingers', () => {
  test.use({ speed: 10 });
  test.beforeEach(async ({ page }) => {
    await sitFaceToFace(page);
    await page.addInitScript(watchEnds);
  });

  const ENDINGS = {
    Durak: (page) => durak.sitDown(page, { hands: ['7S 9S QC', '6D 9D 8S'], stock: '', options: { transfer: true } }),
    'Last Card': (page) => uno.sitDown(page, { hands: ['R1 W', 'G7 B8 Y9'], options: { target: 'round' } }),
    'Whist, with a bot': (page) =>
      whist.sitDown(page, { hands: ['AS 2D 3C', '3S 4D 5C', '5S AD 4C'], bots: { 1: 'plain' } }),
    'Merchant, with a bot': (page) =>
      merchant.sitDown(page, { hands: ['7S AH', '8D QC', '2C'], dummy: '5H', stock: '', bots: { 2: 'plain' } }),
  };
  for (const [name, sitDown] of Object.entries(ENDINGS)) {
    test(`${name} is played to its end with no hand-off, and recorded`, async ({ page }) => {
      await sitDown(page);
      expect(await playToTheEnd(page)).toBeGreaterThan(1);
      await page.goto('./#/history');
      await expect(page.getByTestId('played')).toHaveCount(1);
    });
  }

  test('a hand is in the page only while its own end is held, and nothing outside it tells of it', async ({ page }) => {
    const outside = async (hands) => {
      await durak.sitDown(page, { hands });
      const [anna, boris] = [await Touch.lift(page, 0), await Touch.lift(page, 1)];
      await anna.nudge(page.locator('.lifted .held').first());
      await expect(page.locator('.held[aria-pressed="true"]')).toHaveCount(1);
      await boris.up();
      await expect(cards(page, 1)).toHaveCount(0);
      await expect(cards(page, 0)).toHaveCount(3);
      await expect(screen(page, 'private')).toBeVisible();
      const html = await screen(page, 'private').evaluate((screen) => {
        const copy = screen.cloneNode(true);
        copy.querySelector('.lifted').remove();
        return copy.innerHTML.replaceAll(' aria-disabled="true"', '');
      });
      // Pushed all the way and brought back, a card isn't played.
      await anna.push(70);
      await anna.push(-70);
      await anna.up();
      await expect(screen(page, 'table')).toBeVisible();
      expect((await savedMatch(page, 'durak')).log.entries).toEqual([]);
      return [html, await markup(screen(page, 'table'))];
    };
    expect(await outside(['7S 7D QC', '8S 9D JC'])).toEqual(await outside(['AH KH 6C', '6S 6D 7C']));
  });

  test('why a card was refused is told at the next lift, however late, and only there', async ({ page }) => {
    await whist.sitDown(page, { hands: ['AS 2D 3C', '3S 4D 5C'] });
    await flickCard(page, 0, 'AS');
    await expect(end(page, 1)).toHaveClass(/asked/);
    await sleep(100);
    await flickCard(page, 1, '4D');
    await expect(end(page, 1)).toContainText('Nothing was played');
    // At this speed an ordinary remark has gone by then.
    await sleep(600);
    await expect(screen(page, 'table')).not.toContainText(/follow/i);
    await page.evaluate(() => {
      const alert = () => document.querySelector('.lifted [role="alert"]')?.textContent;
      new MutationObserver(() => (window.told ||= alert())).observe(document, { subtree: true, childList: true });
    });
    await Touch.lift(page, 1);
    await expect.poll(() => page.evaluate(() => window.told)).toMatch(/follow/i);
  });

  test('a question fits behind the line at 320 px, and the screen beyond it stays the same', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await merchant.sitDown(page, { hands: ['7S KS', '8D', '2C', '3C'], bots: { 2: 'plain', 3: 'plain' } });
    const { y: line } = await end(page, 0).locator('.palm').boundingBox();
    const beyond = () => page.screenshot({ clip: { x: 0, y: line - 40, width: 320, height: 40 } });
    const look = await Touch.lift(page, 0);
    const before = await beyond();
    await look.flick(corner(page, 'KS'));

    const anna = await Touch.lift(page, 0);
    await anna.aim(move(page, 'target').first());
    expect((await page.locator('.answers > div').boundingBox()).y).toBeGreaterThan(line + 4);
    await anna.push(40);
    expect((await beyond()).equals(before)).toBe(true);
  });

  test('several cards, and a colour, are chosen over more than one lift', async ({ page }) => {
    await page.setViewportSize({ width: 667, height: 375 });
    await durak.sitDown(page, { hands: ['7S 7D QC', '8S 9D JC'] });
    const anna = await Touch.lift(page, 0);
    await anna.nudge(corner(page, '7D'));
    await anna.up();
    await expect(page.locator('[aria-pressed="true"]')).toHaveCount(0);
    await flickCard(page, 0, '7S');
    await expect(bout(page)).toHaveCount(2);

    await uno.sitDown(page, { hands: ['G1 G2 G3', 'W B8 Y9'], board: { turn: 1 } });
    await flickCard(page, 1, 'W');
    await expect(end(page, 1)).toContainText('Nothing was played');
    await expect(move(page, 'choice')).toHaveCount(0);
    await (await Touch.lift(page, 1)).flick(move(page, 'choice').filter({ hasText: 'blue' }));
    await expect(end(page, 0).locator('.facts')).toContainText('blue');
  });

  test.describe('at the real pace', () => {
    test.use({ hurried: false, speed: 1 });

    test('a palm, a tap or a resting finger plays nothing, and holds up neither person', async ({ page }) => {
      await durak.sitDown(page, { hands: ['7S 8D QC', '8S 9D JC'] });
      await finger(page).tap(pad(page, 0));
      await expect(pad(page, 0)).toHaveAttribute('data-hopping');
      const palm = await Touch.down(page, pad(page, 0), PALM);
      await sleep(400);
      await palm.move({ x: palm.at.x + 30, y: palm.at.y });
      await palm.push(70);
      await expect(screen(page, 'table')).toBeVisible();
      await palm.up();
      expect((await savedMatch(page, 'durak')).log.entries).toEqual([]);

      const shield = await Touch.down(page, end(page, 0).locator('.palm > small'), PALM);
      await flickCard(page, 0, '7S');
      await expect(bout(page)).toHaveCount(1);

      const take = move(page, 'take');
      await expect(take).toBeEnabled();
      const [at, before] = [await middle(take), await stored(page, 'save:durak')];
      await (await Touch.down(page, at, PALM)).up();
      const resting = await Touch.down(page, at);
      await sleep(700);
      await resting.up();
      expect(await stored(page, 'save:durak')).toBe(before);

      // Anna looks behind her palm all the while.
      const look = await Touch.lift(page, 0);
      await Touch.tap(page, take);
      await expect(end(page, 0)).toContainText('anything to add?');
      await expect(cards(page, 0)).toHaveCount(2);
      await Promise.all([look.up(), shield.up()]);
    });
  });
});

test('a hand that a key lifts stays up until its move is made, and all fits at 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await sitFaceToFace(page);
  await durak.sitDown(page, { hands: ['7S 7D QC', '8S 9D JC'] });
  await expectUsable(page);
  await reveal(page, 0).press('Enter');
  await expect(page.locator('.lifted')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(reveal(page, 0)).toBeFocused();
  await page.keyboard.press('Enter');
  await corner(page, '7S').press('Space');
  await corner(page, '7D').tap();
  await expect(move(page, 'lead')).toHaveText('Lead 2 cards');
  await expectUsable(page);
  await move(page, 'lead').press('Enter');
  await expect(screen(page, 'table')).toBeVisible();
  await expect(bout(page)).toHaveCount(2);

  await reveal(page, 1).evaluate((pad) => pad.click());
  await expect(cards(page, 1)).toHaveCount(3);
  await page.goBack();
  await expect(screen(page, 'table')).toBeVisible();
});

test.describe('a game with no hands turns toward whoever is to move', () => {
  const turned = (page) => expect(page.locator('[data-screen]'));

  test('Labyrinth, whose pad is still written on where the finger is', async ({ page }) => {
    await labyrinth.sitDown(page, { starts: ['A1', 'A1'] });
    await button(page, 'Rules').tap();
    await page.getByTestId('face-to-face').tap();
    await turned(page).toHaveCSS('rotate', 'none');
    await labyrinth.tap(page, 'stay');
    await turned(page).toHaveCSS('rotate', '180deg');
    await page.getByTestId('pad').tap();
    await button(page, 'Write').tap();
    await button(page, '!').tap();
    const [x, y] = await labyrinth.spot(page, -1, 0);
    await sleep(100);
    await page.touchscreen.tap(x, y);
    const mark = await middle(labyrinth.surface(page).locator('.lab-mark'));
    const { width } = await labyrinth.surface(page).locator('.lab-world').boundingBox();
    expect(Math.hypot(mark.x - x, mark.y - y)).toBeLessThan(width / 2);

    // Up, for the person at the far end, is down the screen.
    await page.keyboard.press('Escape');
    await page.locator('.seat').last().tap();
    await finger(page).slide(page.getByTestId('peek'), [0, 48]);
    await expect(screen(page, 'private')).toHaveCSS('rotate', '180deg');
  });

  test('the Tower, whose blocks are still where they are painted', async ({ page }) => {
    await sitFaceToFace(page);
    await tower.sitDown(page, { seats: 2, board: { turn: 1 } });
    await turned(page).toHaveCSS('rotate', '180deg');
    await tower.begin(page);
    const [[low], [high]] = [await tower.locate(page, 4), await tower.locate(page, 40)];
    expect(low[1]).toBeLessThan(high[1]);
    await tower.tap(page, 40);
    await expect(tower.hint(page)).toContainText('Layer 14');
  });

  test('Swedish Chess, whose boards stay', async ({ page }) => {
    await sitFaceToFace(page);
    await sitAtSwedishChess(page, { bots: { 2: 'easy', 3: 'easy' } });
    await expect(page.locator('.news')).toHaveCSS('rotate', 'none');
    await play(station(page, 'A'), 'e2e4');
    await expect(page.locator('.news')).toHaveCSS('rotate', '180deg');
    await turned(page).toHaveCSS('rotate', 'none');
  });
});
