// Cheat through the screen.

import { expectUsable, held, setUpOffline } from '../../../../e2e/support/cards.js';
import { coveredCorners } from '../../../../e2e/support/looks.js';
import { tapAtRandom } from '../../../../e2e/support/tapper.js';
import { expect, lift, markup, move, reveal, savedMatch, screen, test } from '../../../../e2e/support/test.js';
import { lay, PACK, sitDown } from './support.js';

for (const [who, bots] of [
  ['three people', []],
  ['offline, one person and two bots', ['Fox', 'Owl']],
]) {
  test(`${who} play Quick Cheat to a result`, async ({ page, host }) => {
    await (bots.length > 0 ? setUpOffline(page, host, 'cheat') : page.goto('./#/new/cheat'));
    await page.getByRole('button', { name: 'Quick' }).click();
    for (const name of bots) await page.getByRole('button', { name: `${name}: give the seat to a bot` }).click();
    await page.getByText('House rules').click();
    await page.getByRole('button', { name: '24' }).click();
    await page.getByTestId('start').click();
    await tapAtRandom(page);

    const { setup, state } = await savedMatch(page, 'cheat');
    expect(setup.players.filter((player) => player.bot)).toHaveLength(bots.length);
    expect(state.board.phase).toBe('Over');
    await expect(page.locator('.tally .place')).toHaveText(['1', '2', '3']);
    await expectUsable(page);
  });
}

test('no rank is chosen for the opener, and a lie leaves the same table as the truth', async ({ page }) => {
  const tables = [];
  for (const cards of ['7S 7C', '8S 9S']) {
    await sitDown(page, { hands: ['7S 7C 8S 9S', '8H', '9H'] });
    await lift(reveal(page, 0));
    for (const name of cards.split(' ')) await held(page, name).click();
    await expect(page.locator('.ranks [aria-pressed="true"]')).toHaveCount(0);
    await expect(page.getByRole('button', { name: 'Name a rank' })).toBeDisabled();
    await page.getByRole('button', { name: 'sevens' }).click();
    await move(page, 'open').click();
    await expect(reveal(page, 1)).toBeEnabled();
    await expect(move(page, 'doubt')).toBeVisible();
    tables.push(await markup(screen(page, 'table')));
  }
  expect(tables[0]).toContain('2 sevens');
  expect(tables[1]).toBe(tables[0]);
});

test('a doubter picks any card on the table, and a reload changes nothing', async ({ page }) => {
  await sitDown(page, { hands: ['8S 9S 6S', '7H 8H', '9H', '9C'] });
  await lay(page, 0, '8S 9S', 'open');
  await lay(page, 1, '7H');
  await lift(reveal(page, 2));
  await move(page, 'doubt').click();
  await expect(screen(page, 'table')).toBeVisible();
  await page.reload();
  await expect(move(page, 'turn')).toHaveCount(3);
  await page.getByRole('button', { name: 'Turn over card 1, played by Anna' }).press('Enter');

  await expect(page.locator('.news')).toContainText(/a lie!.*Boris picks up 3 cards/);
  await expect(page.locator('.board [data-card]')).toHaveCount(1);
  await expect(page.getByRole('button', { name: 'Take it back' })).toHaveCount(0);
  await page.getByRole('button', { name: /^Boris/ }).click();
  await lift(page.getByTestId('peek'));
  await expect(page.locator('.hand').getByLabel('new')).toHaveCount(3);
});

test('the table keeps the last round on show, and the next opener’s screen is clear of it', async ({ page }) => {
  await sitDown(page, { hands: ['7S 6S', '8H', '9H'] });
  await lay(page, 0, '7S', 'open');
  await move(page, 'doubt').click();
  await expect(reveal(page, 2)).toBeEnabled();
  await expect(page.locator('.board')).toContainText('Boris takes the pile');
  await lift(reveal(page, 2));
  await expect(page.locator('.middle')).toHaveText('Vera opens the round');
  await expect(page.locator('.board .laid')).toHaveCount(0);
});

test('last cards can be doubted, and a lap ends in a showdown that marks each lie', async ({ page }) => {
  await sitDown(page, { hands: ['7S', '8H', '7C 6C'] });
  await lay(page, 0, '7S', 'open');
  await expect(move(page, 'doubt')).toBeVisible();
  await lay(page, 1, '8H');
  await expect(page.locator('.board')).toContainText('Vera, believe it and every card is shown');
  await page.evaluate(() => {
    new MutationObserver(() => {
      const stamps = [...document.querySelectorAll('.stamp')].map((stamp) => stamp.getAttribute('aria-label'));
      if (stamps.length === 3) window.stamps = stamps;
    }).observe(document, { subtree: true, childList: true });
  });
  await lay(page, 2, '7C');
  await expect(page.locator('.ending')).toContainText(/Anna wins.*Vera is left with 4 cards/s);
  expect(await page.evaluate(() => window.stamps)).toEqual(['true', 'a lie', 'true']);
  await expect(page.locator('.ending .lie [data-card]')).toHaveAttribute('data-card', '8H');
});

test('a fifth card is refused, and passing is done from the table', async ({ page }) => {
  await sitDown(page, { hands: ['2S 3S 4S 5S 6S', '8H', '9H'], options: { passing: true } });
  await lift(reveal(page, 0));
  for (const name of ['2S', '3S', '4S', '5S', '6S']) await held(page, name).click();
  await expect(page.locator('.remark')).toHaveText('Four cards at most.');
  await page.getByRole('button', { name: 'aces' }).click();
  await move(page, 'open').click();
  await move(page, 'pass').click();
  await expect(reveal(page, 2)).toBeVisible();
  await move(page, 'pass').click();
  await expect(page.locator('.news')).toContainText('4 cards discarded unseen');
  await expect(page.locator('[data-card]')).toHaveCount(0);
});

test.describe('in Russian at 320 px', () => {
  test.use({ locale: 'ru-RU', viewport: { width: 320, height: 568 } });

  test('each of forty cards can be read and picked, with every rank and button in reach', async ({ page }) => {
    const forty = PACK.slice(0, 40);
    await sitDown(page, { hands: [forty.join(' '), 'KS', 'KH'], options: { passing: true } });
    await lift(reveal(page, 0));
    await expect(page.locator('.hand [data-card]')).toHaveCount(40);
    await expect.poll(() => coveredCorners(page)).toEqual([]);
    for (const name of forty) {
      await held(page, name).tap();
      await expect(held(page, name)).toHaveAttribute('aria-pressed', 'true');
      if (name !== forty.at(-1)) await held(page, name).tap();
    }
    await expect.poll(() => coveredCorners(page)).toEqual([]);
    await expect(page.locator('.ranks button')).toHaveCount(13);
    await page.getByRole('button', { name: 'короли' }).tap();
    await expectUsable(page);
    await move(page, 'open').tap();
    await expect(page.locator('.news')).toContainText('«один король»');
    await expect(reveal(page, 1)).toBeEnabled();
    await expectUsable(page);
    await lift(reveal(page, 1));
    await expect(move(page, 'doubt')).toBeVisible();
    await expectUsable(page);
  });
});
