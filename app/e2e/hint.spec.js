// The strong bots and the hint button, which shares their worker.

import * as cheat from '../src/games/cheat/e2e/support.js';
import * as durak from '../src/games/durak/e2e/support.js';
import * as merchant from '../src/games/merchant/e2e/support.js';
import * as uno from '../src/games/uno/e2e/support.js';
import * as whist from '../src/games/whist/e2e/support.js';
import { expectUsable, held } from './support/cards.js';
import { BUTTONS, tapAtRandom } from './support/tapper.js';
import { expect, heard, lift, move, reveal, savedMatch, screen, test } from './support/test.js';

const hint = (page) => page.getByTestId('hint');
const remark = (page) => page.locator('.remark');

/** Holds back the worker's answers until `release()` is called in the page. */
function holdAnswers() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    window.release = () => {
      post.call(this, message);
      return new Promise((answered) => this.addEventListener('message', () => setTimeout(answered, 200)));
    };
  };
}

test("a hint is on its player's screen alone, and leaves no trace", async ({ page }) => {
  await durak.sitDown(page, { hands: ['6S AH KH', '7C 8C 9C'] });
  await expect(hint(page)).toHaveCount(0);
  await lift(reveal(page, 0));
  const before = [(await savedMatch(page, 'durak')).log, await heard(page)];

  await hint(page).click();
  await expect(page.locator('.remark[data-secret]')).toContainText(/Hint: lead 6♠.\. You have no cheaper card\./);
  await expectUsable(page);
  expect([(await savedMatch(page, 'durak')).log, await heard(page)]).toEqual(before);

  await page.getByRole('button', { name: 'Hide my screen' }).click();
  await expect(screen(page, 'table')).not.toContainText('Hint');
});

test('the page stays alive while a hint is on its way, and one that comes after the move is dropped', async ({
  page,
}) => {
  await page.addInitScript(holdAnswers);
  await whist.sitDown(page, { hands: ['9S 2C 3C', 'KS 4C AH'], bots: { 1: 'strong' } });
  await lift(reveal(page, 0));
  await hint(page).click();
  await page.evaluate(() => {
    window.releaseHint = window.release;
  });
  await held(page, '9S').click();
  await move(page, 'play').click();
  await expect(hint(page)).toBeDisabled();
  await page.evaluate(() => window.releaseHint());
  await expect(remark(page)).toBeEmpty();
});

for (const [game, support, hands, words] of [
  ['whist', whist, ['AH 2C', '3C 4C'], /Hint: play (A♥|2♣)/],
  ['uno', uno, ['R1 G2', 'B1 B2'], /Hint: play 1.*call your last card/],
  ['cheat', cheat, ['7S 7H', '8S 9S', '10S JS'], /Hint: put down 7♠.*7♥.*“2 sevens”/],
  ['merchant', merchant, ['KH 10H 9H 8H', '2C', '3C'], /Hint: (bank|offer a deal with) .*K♥/],
]) {
  test(`a hint in ${game} speaks of that game`, async ({ page }) => {
    await support.sitDown(page, { hands });
    await lift(reveal(page, 0));
    await hint(page).click();
    await expect(remark(page)).toContainText(words);
  });
}

test('set-up offers a strong bot, which plays a game to its end', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./#/new/whist');
  await page.getByRole('button', { name: 'Fox: give the seat to a bot' }).click();
  await page.getByRole('button', { name: 'Strong' }).click();
  const clipped = (buttons) => buttons.filter((button) => button.scrollWidth > button.clientWidth).length;
  expect(await page.locator('.players .segments button').evaluateAll(clipped)).toBe(0);
  await page.getByTestId('start').click();
  await tapAtRandom(page, { favoured: BUTTONS });
  await expect(screen(page, 'result')).toBeVisible();
  expect((await savedMatch(page, 'whist')).setup.players[0].bot).toBe('strong');
});
