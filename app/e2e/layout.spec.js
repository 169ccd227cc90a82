// Small screens, long names, large hands, and axe on every screen.

import { card, sitDown } from '../src/games/durak/e2e/support.js';
import { audit, coveredCorners, crampedCards, misfits } from './support/looks.js';
import { expect, lift, move, reveal, test } from './support/test.js';

const LONG_NAME = 'Александра-Виктория Преображенская-Белых';
const PACK = [...'SCDH'].flatMap((suit) => '2 3 4 5 6 7 8 9 10 J Q K A'.split(' ').map((rank) => rank + suit));

/** Hands of these sizes, from a 52-card pack with no stock. */
function layout(sizes) {
  const pack = [...PACK];
  return {
    hands: sizes.map((size) => pack.splice(0, size).join(' ')),
    stock: '',
    options: { deck: 52 },
    names: [LONG_NAME],
  };
}

test.describe('in Russian at 320 px', () => {
  test.use({ locale: 'ru-RU', viewport: { width: 320, height: 568 } });

  test('plurals agree, and a long name clips no button', async ({ page }) => {
    await sitDown(page, layout([21, 11, 5, 2, 1, 4]));
    await expect(page.locator('.seat small')).toHaveText([
      '21 карта',
      '11 карт',
      '5 карт',
      '2 карты',
      '1 карта',
      '4 карты',
    ]);
    expect(await misfits(page)).toEqual([]);
    await lift(reveal(page, 0));
    await card(page, '2S').click();
    expect(await misfits(page)).toEqual([]);
    await move(page, 'lead').click();
    await move(page, 'take').click();
    await expect(page.getByTestId('reveal')).toHaveCount(5);
    expect(await misfits(page)).toEqual([]);
  });

  test('each of forty cards can be read and picked, and the buttons stay in view', async ({ page }) => {
    await sitDown(page, layout([40, 6]));
    await lift(reveal(page, 0));
    await expect(page.locator('.hand [data-card]')).toHaveCount(40);
    await expect.poll(() => coveredCorners(page)).toEqual([]);
    await expect.poll(() => crampedCards(page)).toEqual([]);
    for (const name of PACK.slice(0, 40)) {
      await card(page, name).tap();
      await expect(card(page, name)).toHaveAttribute('aria-pressed', 'true');
    }
    expect(await misfits(page)).toEqual([]);

    // The check notices a card that has slipped over its neighbour.
    await card(page, '3S').evaluate((held) => held.style.setProperty('translate', '-24px'));
    await expect.poll(() => coveredCorners(page)).toContain('2S');
    expect(await crampedCards(page)).toContain('2S');

    for (const count of [8, 16, 24]) {
      await sitDown(page, layout([count, 6]));
      await lift(reveal(page, 0));
      await expect(page.locator('.held')).toHaveCount(count);
      expect(await crampedCards(page)).toEqual([]);
    }
  });
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing serious on any screen, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const pages = {
      '': 'catalog',
      settings: 'settings',
      'rules/durak': 'rules',
      about: 'settings',
      'new/durak': 'setup',
    };
    for (const [route, name] of Object.entries(pages)) {
      await page.goto(`./#/${route}`);
      await audit(page, name);
    }
    await page.getByText('House rules').click();
    await audit(page, 'setup');

    await sitDown(page, { hands: ['6S 6D', '7C 8C 9C'], stock: '' });
    await audit(page, 'table');
    await lift(reveal(page, 0));
    await card(page, '6S').click();
    await card(page, '6D').click();
    await audit(page, 'private');
    await page.getByRole('button', { name: 'Standing order' }).click();
    await audit(page, 'private');
    await page.keyboard.press('Escape');
    await move(page, 'lead').click();
    await move(page, 'take').click();
    await audit(page, 'result');
  });
}
