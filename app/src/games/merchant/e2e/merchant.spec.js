// Merchant through the screen.

import { expectUsable, held, setUpOffline } from '../../../../e2e/support/cards.js';
import { BUTTONS, tapAtRandom } from '../../../../e2e/support/tapper.js';
import { expect, lift, markup, move, reveal, savedMatch, screen, test } from '../../../../e2e/support/test.js';
import { bank, play, sitDown, stall } from './support.js';

for (const [who, bots] of [
  ['three people', []],
  ['offline, one person and two bots', ['Fox', 'Owl']],
]) {
  test(`${who} play Merchant to a result`, async ({ page, host }) => {
    await (bots.length > 0 ? setUpOffline(page, host, 'merchant') : page.goto('./#/new/merchant'));
    await page.getByRole('button', { name: 'Classic' }).click();
    for (const name of bots) await page.getByRole('button', { name: `${name}: give the seat to a bot` }).click();
    await page.getByTestId('start').click();
    await tapAtRandom(page, { favoured: BUTTONS });

    const { setup, state } = await savedMatch(page, 'merchant');
    expect(setup.players.filter((player) => player.bot)).toHaveLength(bots.length);
    expect([state.board.phase, state.board.stock]).toEqual(['Over', 0]);
    await expect(page.locator('.ledger tbody tr')).toHaveCount(3);
  });
}

test('the teaching game guides the first turns on the table, and each card says what it does', async ({ page }) => {
  await page.goto('./#/new/merchant');
  await page.getByRole('button', { name: 'Teaching game' }).click();
  await page.getByTestId('start').click();
  const tip = page.locator('.tip');
  await expect(tip).toContainText(/Fox, play 3♥.*bank 24.*King doubles the 12/);
  await expect(page.locator('.stall [data-card]')).toHaveCount(24);
  await expectUsable(page);
  await held(page, 'KS').click();
  await expect(tip).toContainText('doubles the points of his suit');
  await play(page, '3H', 'bank');

  await expect(tip).toContainText('Bear, you could step in');
  await held(page, 'QD').click();
  await expect(tip).toContainText('plays out of turn');
  await expect(page.locator('.chooser')).toHaveText('Bear, your choice');
  await move(page, 'pass').click();
  await expect(tip).toContainText('Owl, you could step in');
  await move(page, 'pass').click();
  await expect.poll(bank(page, 'Fox')).toEqual({ 'times-2': '24' });
  await expect(tip).toContainText(/Bear, play J♣.*raid/);
  await expect(page.getByTestId('reveal')).toHaveCount(0);
});

const LESSON = { open: true, guide: true };

test('the guide names the sum that its card puts on the button, and a hint agrees with it', async ({ page }) => {
  await sitDown(page, { hands: ['2H 4H KH 3S', '4C 5C'], options: LESSON });
  await expect(page.locator('.tip')).toContainText(/Anna, play 2♥.*bank 12/);
  await page.getByTestId('hint').click();
  await expect(page.locator('.remark')).toContainText(/bank 2♥.*4♥.*K♥/);
  await held(page, '2H').click();
  await expect(move(page, 'bank')).toContainText('Bank 12');
});

test('the guide says that it is over, and the open table still gives hints and says whose choice it is', async ({
  page,
}) => {
  await sitDown(page, { hands: ['KC 9H 8H 2S', 'KD 4C 5C', 'QD 2D'], turn: 9, options: LESSON });
  await expect(page.locator('.tip')).toContainText('Anna, the guide ends here');
  await page.getByTestId('hint').click();
  await expect(page.locator('.remark')).toContainText(/Hint: (bank|offer a deal|discard)/);
  await play(page, 'KC', 'offer', 'Boris');
  await expect(page.locator('.chooser')).toHaveText('Boris, is it a deal?');
  await move(page, 'refuse').click();
  await play(page, '9H', 'bank');
  await expect(page.locator('.word p')).toHaveText(['Anna is banking 17', 'Vera, will you step in?']);
  await expectUsable(page);
});

test('the rematch of a lesson has another deal', async ({ page }) => {
  await sitDown(page, { hands: ['9H KH', '5C'], stock: '', options: LESSON });
  await play(page, '9H', 'bank');
  await page.getByTestId('rematch').click();
  await expect(page.locator('.stall [data-card]')).toHaveCount(18);
  const { places } = (await savedMatch(page, 'merchant')).state.board;
  expect(places.map(({ hand }) => hand.up)).not.toContain('3H 4S 6S 9H KS KH');
});

test('a lesson’s result leads to the real game', async ({ page }) => {
  await sitDown(page, { hands: ['9H KH', '5C'], stock: '', options: LESSON, preset: 'teaching' });
  await play(page, '9H', 'bank');
  await page.getByTestId('for-real').click();
  await expect(page.getByTestId('reveal')).toBeVisible();
  const { preset, options } = (await savedMatch(page, 'merchant')).setup;
  expect([preset, options.open, options.guide]).toEqual(['classic', false, false]);
});

test('the next player’s “your turn” closes the window, and the mover has seen their new cards', async ({ page }) => {
  const hands = ['9H 9H 2S 3S 4S 5S', '2C 3C 4C 5C 6C 7C', 'QD 2D'];
  await sitDown(page, { hands, stock: 'QS 6S' });
  await lift(reveal(page, 0));
  await held(page, '9H').first().click();
  await held(page, '9H').last().click();
  await expect(move(page, 'bank')).toHaveText('Bank 9');
  await held(page, '9H').last().click();
  await move(page, 'bank').click();
  await expect(held(page, 'QS').getByLabel('new')).toBeVisible();
  await move(page, 'put-down').click();

  await expect(page.getByTestId('reveal')).toHaveText([/Vera/, /Boris, your turn.*Slide up if nobody steps in/s]);
  await expect(move(page, 'close')).toHaveCount(0);
  await lift(reveal(page, 1));
  await expect.poll(bank(page, 'Anna')).toEqual({ 'times-1': '18' });
  await expect(held(page, '2C')).toHaveAttribute('data-move');
});

test('a window looks the same whoever holds the Queen', async ({ page }) => {
  const tables = [];
  for (const others of [
    ['QC 2C', '3D 2D'],
    ['3D 2C', 'QC 2D'],
  ]) {
    await sitDown(page, { hands: ['9H 2S', ...others], stock: '' });
    await lift(reveal(page, 0));
    await play(page, '9H', 'bank');
    await expect(reveal(page, 1)).toBeEnabled();
    tables.push(await markup(screen(page, 'table')));
  }
  expect(tables[1]).toBe(tables[0]);
});

test('Jokers chain on a raid, and the shown hand stays up until the turn ends', async ({ page }) => {
  await sitDown(page, { hands: ['AH RedJoker 2H 2S', '9H RedJoker 4C 5C', 'QD 3D'], stock: '' });
  await lift(reveal(page, 0));
  await play(page, 'AH', 'raid', 'Boris');
  await expect(screen(page, 'table')).toBeVisible();
  await expect(stall(page, 'Boris').locator('[data-card]')).toHaveCount(0);
  await lift(reveal(page, 1));
  await play(page, 'RedJoker', 'joker');
  await lift(reveal(page, 0));
  await play(page, 'RedJoker', 'joker');

  await expect(held(page, '9H').getByLabel('new')).toBeVisible();
  await play(page, '9H', 'bank');
  await expect(screen(page, 'table')).toBeVisible();
  await expect(stall(page, 'Boris').locator('[data-card]')).toHaveCount(2);
  await lift(reveal(page, 1));
  await expect.poll(bank(page, 'Anna')).toEqual({ 'times-1': '11', costs: '−20' });
  await expect(stall(page, 'Boris').locator('[data-card]')).toHaveCount(0);
});

test('a standing order plays a Queen with no hand-off', async ({ page }) => {
  await sitDown(page, { hands: ['9H 8H 2S 3S', 'QC 2C 3C'], stock: '' });
  await page.getByRole('button', { name: 'Boris' }).click();
  await lift(page.getByTestId('peek'));
  await page.getByRole('button', { name: 'Standing order' }).click();
  await page.getByRole('button', { name: '15+' }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await move(page, 'put-down').click();
  await lift(reveal(page, 0));
  await play(page, '9H', 'bank');
  await expect.poll(bank(page, 'Boris')).toEqual({ 'times-1': '17', costs: '−10' });
});

test('a deal is refused from the table, then struck, and the final sheet explains each score', async ({ page }) => {
  await sitDown(page, { hands: ['KC 9C 2D', 'JH 5S', 'KD 8D 4C'], dummy: '7H', stock: '' });
  await lift(reveal(page, 0));
  await play(page, 'KC', 'offer', 'Boris');
  await expect(screen(page, 'table').locator('.word')).toContainText(/It takes a King.*tripled/);
  await lift(reveal(page, 1));
  await expect(page.locator('.tip[data-secret]')).toContainText('You have no King, so you can only refuse');
  await page.goBack();
  await expect(screen(page, 'table')).not.toContainText('no King');
  await move(page, 'refuse').click();
  await lift(reveal(page, 0));
  await play(page, 'KC', 'offer', 'Vera');
  await lift(reveal(page, 2));
  await expect(move(page, 'refuse')).toContainText('or tap a King to accept');
  await expect(page.locator('.tip')).toContainText(/Answer K♣.* with a King/);
  await play(page, 'KD', 'accept');

  await lift(reveal(page, 1));
  await play(page, 'JH', 'raid', 'Dummy');
  await play(page, '7H', 'bank');
  for (const [seat, name] of [
    [1, 'Vera'],
    [2, 'Anna'],
    [0, 'Vera'],
  ]) {
    await lift(reveal(page, seat));
    await expect(page.locator('.goodwill')).toContainText(
      'sealed until all are in. Then everybody sees who named whom',
    );
    await page.getByRole('button', { name }).click();
    await move(page, 'thank').click();
  }
  await expect(page.locator('.ledger tbody tr')).toHaveText([
    /Vera\s*0\s*0\s*30\s*10×3\s*0\s*20\s*2×10\s*50/,
    /Anna\s*0\s*0\s*39\s*13×3\s*0\s*10\s*1×10\s*49/,
    /Boris\s*12\s*0\s*0\s*−10\s*1×10\s*0\s*2/,
  ]);
  await expect(page.locator('.namings p')).toHaveText([/Anna\s*Vera/, /Boris\s*Vera/, /Vera\s*Anna/]);
  await expectUsable(page);
});

test('two players are told that they need the Dummy', async ({ page }) => {
  await page.goto('./#/new/merchant');
  await page.getByRole('button', { name: 'Owl: remove' }).click();
  await page.getByText('House rules').click();
  await page.getByRole('switch', { name: /^The Dummy/ }).click();
  await page.getByTestId('start').click();
  await expect(page.getByRole('alert')).toContainText('Two players need the Dummy');
});

test.describe('in Russian at 320 px', () => {
  test.use({ locale: 'ru-RU', viewport: { width: 320, height: 568 } });

  test('every button of a full table is in reach', async ({ page }) => {
    const hands = ['AH KH 9H 2S 3S 4S', 'QC 2C', '3C 4C', '5C 6C', '7C 8C', '9C 10C'];
    await sitDown(page, { hands, dummy: '5H', names: ['Александра-Виктория Преображенская'] });
    await lift(reveal(page, 0));
    await play(page, 'AH', 'raid');
    await expect(move(page, 'target')).toHaveCount(6);
    await expectUsable(page);
    await held(page, 'AH').click();
    await play(page, '9H', 'bank');
    await move(page, 'put-down').click();
    await expect(reveal(page, 1)).toBeEnabled();
    await expectUsable(page);
    await lift(reveal(page, 1));
    await held(page, 'QC').click();
    await expect(page.locator('.choices [data-move]')).toHaveCount(3);
    await expectUsable(page);
  });

  test('a card in brackets is drawn without them', async ({ page }) => {
    await sitDown(page, { hands: ['AH 2H 2S', '9H 4C 5C', 'QD 3D'], stock: '' });
    await lift(reveal(page, 0));
    await play(page, 'AH', 'raid', 'Boris');
    await page.getByRole('button', { name: 'Что было без тебя' }).click();
    await expect(page.locator('.recap li', { hasText: 'налёт' }).locator('.named-card')).toHaveText(/^Т♥/);
  });
});
