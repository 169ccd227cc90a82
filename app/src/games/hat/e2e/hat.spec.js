import { expectHidden, goOffline, start, swipe, takePhone, wordInHand } from '../../../../e2e/support/talk.js';
import { expect, move, screen, test } from '../../../../e2e/support/test.js';

for (const [locale, written, rounds] of [
  ['en-GB', ['kettle', 'rucksack', 'samovar'], ['Say', 'Show', 'One word']],
  ['ru-RU', ['валенки', 'рюкзак', 'самовар'], ['Словами', 'Жестами', 'Одним словом']],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('offline, the written words go through three rounds, and one at the bell goes back unseen', async ({
      page,
      host,
    }) => {
      await goOffline(page, host);
      await start(page, 'hat', { preset: 'written', options: { written: true } });
      await move(page, 'begin').click();
      for (const [seat, word] of [...written, ''].entries()) {
        await takePhone(page, seat);
        await page.locator('form .field').first().fill(word);
        await move(page, 'typed').click();
      }
      await takePhone(page, 0);
      await move(page, 'start').click();
      expect(await swipe(page, -90), 'there are no skips').toBe(await wordInHand(page));
      await page.evaluate(() => window.ring());
      await move(page, 'miss').click();
      await expect(page.locator('.lead')).toContainText('3');
      await expectHidden(page, ...written);

      // The second player empties the hat each time, and so goes on with the time that is left.
      for (const round of rounds) {
        await expect(page.locator('.hat-rounds [aria-current]')).toHaveText(round);
        await takePhone(page, 1);
        await move(page, 'start').click();
        const words = [];
        for (const _ of written) words.push(await swipe(page, 90));
        await expect(page.locator('.word-list button')).toHaveText(words);
        expect(words.sort()).toEqual(written);
        await move(page, 'confirm').click();
      }
      await expect(screen(page, 'result').locator('.team-scores b')).toHaveText(['0', '9']);
    });
  });
}

test('together, the result says that the hat is empty, and in how many turns', async ({ page }) => {
  const options = { together: true, written: true };
  await start(page, 'hat', { preset: 'together', options, names: ['Anna', 'Boris'] });
  for (const [seat, word] of ['kettle', 'samovar'].entries()) {
    await takePhone(page, seat);
    await page.locator('form .field').first().fill(word);
    await move(page, 'typed').click();
  }
  for (let round = 0; round < 3; round++) {
    await takePhone(page, 0);
    await move(page, 'start').click();
    await swipe(page, 90);
    await swipe(page, 90);
    await move(page, 'confirm').click();
  }
  await expect(screen(page, 'result').getByRole('heading', { name: 'The hat is empty' })).toBeVisible();
  await expect(screen(page, 'result').locator('.team-scores li > *')).toHaveText(['1', 'Turn']);
});
