// Replays on the real table. `engine/tests/contract` checks that every game's journal leads to its snapshot.

import { expectUsable, split } from './support/cards.js';
import { frozenSaves, openSave, startAsOffered } from './support/games.js';
import { test } from './support/profile.js';
import { BUTTONS, tapAtRandom } from './support/tapper.js';
import { expect, screen, stored } from './support/test.js';

/** Chess, Kriegspiel and Labyrinth have their replays in their own tests. */
const REPLAYED = ['cheat', 'uno', 'whist', 'merchant', 'swedish-chess'];
const JOURNALLED = frozenSaves('durak')['v1-finished-with-journal.json'];

const slider = (page) => page.getByRole('slider');
const viewpoint = (page, seat) => page.locator(`[data-viewpoint="${seat}"]`);
const cardsIn = (part) => part.locator('[data-card]').evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));

/** A fresh deal with bots in the people's seats. Its journal keeps the table as it was dealt. */
function leftToBots(save) {
  const dealt = JSON.stringify(JSON.parse(save).match.setup).replaceAll('"', "'");
  return save.replaceAll('"bot":null', '"bot":"plain"').replace(/("keepsake":"\d+;)/, `$1${dealt}`);
}

test('offline, a game of Durak is replayed after a restart, from a seat and with all hands open', async ({
  launch,
  host,
}) => {
  let page = await launch();
  await host.stop();
  await startAsOffered(page, 'durak');
  await page.goto('./#/settings');
  const dealt = await stored(page, 'save:durak');
  const { hands } = JSON.parse(dealt).match.state;
  await openSave(page, 'durak', leftToBots(dealt).replace('"bot":"plain"', '"bot":null'));
  await expect(page.getByTestId('replay')).toHaveCount(0);
  await tapAtRandom(page, { favoured: BUTTONS });
  await expect(page.getByTestId('replay')).toBeVisible();
  await page.getByTestId('rematch').click();
  await expect(screen(page, 'result')).toHaveCount(0);
  await page.context().close();

  page = await launch();
  const saves = () =>
    page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => /:durak/.test(key))
        .sort(),
    );
  const before = await saves();
  await page.getByTestId('tonight').click();
  await page.getByTestId('played').getByTestId('replay').click();
  await expect(screen(page, 'replay')).toBeVisible();
  for (const [seat, hand] of hands.entries()) {
    expect((await cardsIn(page.locator(`.open-hands [data-seat="${seat}"]`))).sort()).toEqual(split(hand).sort());
  }
  await expectUsable(page);

  await viewpoint(page, 1).click();
  await expect(page.locator('.open-hands')).toHaveCount(0);
  expect((await cardsIn(page.locator('.hand'))).sort()).toEqual(split(hands[1]).sort());
  await page.getByTestId('replay-on').click();
  await expect(page.locator('.bout [data-card]')).not.toHaveCount(0);
  await page.getByTestId('replay-back').click();
  await expect(page.locator('.bout [data-card]')).toHaveCount(0);

  const last = await slider(page).getAttribute('max');
  await slider(page).fill(String(last - 3));
  await page.getByTestId('replay-play').click();
  await expect(slider(page)).toHaveValue(last);
  await expect(page.getByTestId('replay-play')).toHaveAccessibleName('Play');
  await expect(page.locator('[data-move], [data-testid="reveal"]')).toHaveCount(0);
  await page.goBack();
  await expect(screen(page, 'history')).toBeVisible();
  expect(await saves()).toEqual(before);
});

test('a journal that no longer replays costs only the replay', async ({ page }) => {
  await openSave(page, 'durak', JOURNALLED);
  const address = await page.getByTestId('replay').getAttribute('href');
  await openSave(page, 'durak', JOURNALLED.replace(/;[^;]*"}}\s*$/, '"}}'));
  await expect(page.getByTestId('rematch')).toBeVisible();
  await expect(page.getByTestId('replay')).toHaveCount(0);
  await page.goto(`./${address}`);
  await expect(screen(page, 'no-replay')).toContainText('has no replay');
});

for (const game of REPLAYED) {
  test(`${game}: a replay can be seen at any point and from any seat, with nothing to press`, async ({ page }) => {
    await page.goto('./');
    await startAsOffered(page, game);
    await page.goto('./#/settings');
    await openSave(page, game, leftToBots(await stored(page, `save:${game}`)));
    // The bots may have finished by themselves.
    await page.getByTestId('skip').or(screen(page, 'result')).dispatchEvent('click');
    await page.getByTestId('replay').click({ timeout: 120_000 });
    await expect(screen(page, 'replay')).toBeVisible();

    const pictures = await page.evaluate(async () => {
      const [slider, seen] = [document.querySelector('[type="range"]'), new Set()];
      for (const face of document.querySelectorAll('[data-viewpoint]')) {
        face.click();
        for (const share of [1, 0.5, 0, 0.25]) {
          slider.value = Math.round(slider.max * share);
          slider.dispatchEvent(new Event('input', { bubbles: true }));
          await new Promise(requestAnimationFrame);
          if (document.querySelector('[data-move], [data-lift]')) return 0;
          seen.add([...document.querySelectorAll('.board, .hand')].map((part) => part.innerHTML).join());
        }
      }
      return seen.size;
    });
    expect(pictures).toBeGreaterThan(4);
  });
}
