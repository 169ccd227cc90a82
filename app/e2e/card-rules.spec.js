// What the card games' rules pages say of this edition's own rulings.

import { expect, test } from './support/test.js';

const HEADINGS = { en: 'Our own rulings', ru: 'Что мы решили сами' };

/** One pattern for each item of the English list. */
const OURS = {
  durak: [
    /last card.*at random/,
    /may trump/,
    /rank only/,
    /misses/,
    /nobody is the fool/,
    /rematch/,
    /transfer/,
    /Joker/,
  ],
  uno: [/How many/, /opens the pile/, /may draw/, /caught until/, /final \+2/, /lowest total/, /rebuilt/, /latecomer/],
  whist: [/follow suit/, /one card smaller/, /Latecomers/],
  cheat: [/differ/, /can’t be named/, /anywhere in the pile/, /Jokers are true/, /Who opens/, /empty hand/],
  merchant: [/^The end/, /^A turn/, /^Raids/, /^Kings/, /^Queens/, /^Jokers/, /^The Dummy/],
};

/** Puts a rules page, as it is served, into the browser. */
async function open(page, language, game) {
  const pages = await (await page.request.get(`rules/${language}.json`)).json();
  await page.setContent(pages[game]);
  return page.locator(`h3:text-is("${HEADINGS[language]}") + p + ul > li`);
}

for (const [game, rulings] of Object.entries(OURS)) {
  test(`the rules of ${game} list our own rulings in one place, in both languages`, async ({ page }) => {
    await expect(await open(page, 'en', game)).toHaveText(rulings);
    await expect(page.getByText(/\bour (own|additions)/i)).toHaveCount(game === 'merchant' ? 2 : 1);
    await expect(await open(page, 'ru', game)).toHaveCount(rulings.length);
  });
}

test('Merchant’s short rules say when it ends, and the cost of a card isn’t called ours', async ({ page }) => {
  const ours = await open(page, 'en', 'merchant');
  await expect(page.locator('.brief')).toContainText('The game ends when the stock and every player’s hand are empty');
  expect((await ours.allTextContents()).join()).not.toContain('10');
  await open(page, 'ru', 'merchant');
  await expect(page.locator('.brief')).toContainText('Игра кончается, когда');
});
