// What a neighbour can learn. Every other test watches for leaks too; these go looking for them.

import { card, sitDown, watchCards } from '../src/games/durak/e2e/support.js';
import { finger, SETTLED_MS, sleep } from './support/finger.js';
import { expect, lift, markup, move, reveal, screen, test } from './support/test.js';

const HANDS = ['7S 8D QC', '10S 9D JC', '7D 8C 9C'];

test.beforeEach(({ page }) => page.addInitScript(watchCards));

/** Anna leads the seven of spades, and Boris beats it. */
async function openWindow(page) {
  await lift(reveal(page, 0));
  await card(page, '7S').click();
  await move(page, 'lead').click();
  await lift(reveal(page, 1));
  await card(page, '10S').click();
  await move(page, 'beat').click();
  await expect(move(page, 'close')).toBeVisible();
}

test('the watches notice a secret that is put on the table', async ({ page, faults }) => {
  await sitDown(page, { hands: HANDS });
  await screen(page, 'table').evaluate((table) => table.insertAdjacentHTML('beforeend', '<p data-secret>Q♣</p>'));
  await expect.poll(() => faults.join()).toMatch(/a secret in public.*QC leaked on table/);
  await page.close();
  faults.length = 0;
});

test('the table looks the same whether or not a third player can throw in', async ({ page }) => {
  const table = async (third, pace) => {
    await sitDown(page, { hands: ['7S 7C QC', '10S 9D JC', third], pace });
    await openWindow(page);
    return markup(screen(page, 'table'));
  };
  expect(await table('7D 8C 9C')).toBe(await table('6D 8C 9C'));
  await expect(reveal(page, 2)).toBeVisible();

  await table('7D 8C 9C', 'quick');
  await expect(reveal(page, 2)).toBeVisible();
  await table('6D 8C 9C', 'quick');
  await expect(reveal(page, 2)).toHaveCount(0);
});

test('the rules and a player’s sheet are the same under two deals', async ({ page }) => {
  const sheets = async (hands) => {
    // No hidden card is one of the rules' own diagram, which the watch would take for a leak.
    await sitDown(page, { hands, stock: '6D AS' });
    await page.getByRole('button', { name: 'Rules' }).click();
    await expect(page.getByRole('heading', { name: 'Tips' })).toBeAttached();
    const rules = await markup(page.getByRole('dialog'));
    await page.keyboard.press('Escape');
    await page.locator('.seat').nth(2).click();
    return [rules, await markup(page.getByRole('dialog'))];
  };
  expect(await sheets(['8S 8D', '9S 9D', 'QS QD'])).toEqual(await sheets(['QS 9D', '8S QD', '9S 8D']));
});

const INTERRUPTIONS = {
  reloading: (page) => page.reload(),
  'going back': (page) => page.evaluate(() => history.back()),
  'going back to the same address': (page) =>
    page.evaluate(() => {
      history.pushState(true, '', location.href);
      history.back();
    }),
  'losing focus': (page) => page.evaluate(() => window.dispatchEvent(new Event('blur'))),
  'locking the phone': (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
};
for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} lands on the table, with a picked card still in the hand`, async ({ page }) => {
    await sitDown(page, { hands: HANDS });
    await lift(reveal(page, 0));
    await card(page, '7S').click();
    await interrupt(page);
    await expect(screen(page, 'table')).toBeVisible();
    await expect(page).toHaveURL(/#\/play\/durak$/);
    await lift(reveal(page, 0));
    await expect(page.locator('.hand [data-card]')).toHaveCount(3);
  });
}

test('no hand shows until the second seat takes its lead, and a look out of turn takes two steps and is told', async ({
  page,
}) => {
  const shown = () => page.locator('[data-card]').evaluateAll((all) => all.map(({ dataset }) => dataset.card).sort());
  await sitDown(page, { hands: HANDS, attacker: 1 });
  await expect(page.getByTestId('reveal')).toHaveAttribute('data-seat', '1');
  // The six of hearts is the trump that is turned up.
  expect(await shown()).toEqual(['6H']);
  await lift(reveal(page, 1));
  await expect.poll(shown).toEqual(['10S', '6H', '9D', 'JC']);
  await page.goBack();

  await page.locator('.seat').nth(2).click();
  await expect(screen(page, 'table')).toBeVisible();
  await lift(page.getByTestId('peek'));
  await expect(card(page, '7D')).toBeVisible();
  await move(page, 'put-down').click();
  await expect(screen(page, 'table')).toContainText('Vera takes a look out of turn');
});

test.describe('at the real pace', () => {
  test.use({ hurried: false });

  test('a tap that comes just after a screen changes does nothing', async ({ page }) => {
    await sitDown(page, { hands: HANDS });
    await lift(reveal(page, 0));
    await card(page, '7S').click();
    await sleep(SETTLED_MS);
    const point = await finger(page).tap(move(page, 'lead'));
    await screen(page, 'table').waitFor();
    await finger(page).tap(point);
    await expect(reveal(page, 1)).toBeEnabled();
    await expect(move(page, 'take')).toBeVisible();
    await expect(screen(page, 'table')).toBeVisible();
  });

  test('a window’s buttons wake only after a pause', async ({ page }) => {
    await sitDown(page, { hands: HANDS });
    await lift(reveal(page, 0));
    await card(page, '7S').click();
    await move(page, 'lead').click();
    await expect(move(page, 'take')).toBeVisible();
    const asleep = await move(page, 'take').evaluate(async (take) => {
      take.click();
      await new Promise(requestAnimationFrame);
      return [...document.querySelectorAll('footer button, [data-testid="reveal"]')].map((button) => button.disabled);
    });
    expect(asleep).toEqual([true, true, true]);
    await expect(move(page, 'close')).toHaveText(/Anna, is that all\?/);
  });
});
