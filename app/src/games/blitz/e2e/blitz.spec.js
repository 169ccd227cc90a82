import { expectHidden, goOffline, start, swipe, takePhone, wordInHand } from '../../../../e2e/support/talk.js';
import { expect, move, screen, test } from '../../../../e2e/support/test.js';

for (const [locale, winners] of [
  ['en-GB', 'Oranges win'],
  ['ru-RU', 'Побеждает команда «Рыжие»'],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('offline, swipes score and skip, rivals take the last word, and the target ends it', async ({
      page,
      host,
    }) => {
      await goOffline(page, host);
      await start(page, 'blitz', { preset: 'strict', options: { penalty: true, target: 10 } });
      await move(page, 'begin').click();
      await takePhone(page, 0);
      await move(page, 'start').click();
      const words = [];
      for (const across of [90, -90, 90]) {
        words.push(await swipe(page, across));
        await expect(page.locator('.secret-card .big')).not.toHaveText(words.at(-1));
      }
      words.push(await swipe(page, 30));
      expect(await wordInHand(page), 'a short drag is no swipe').toBe(words.at(-1));
      await page.evaluate(() => window.ring());
      await expect(move(page, 'guess')).toHaveCount(2);
      await expectHidden(page, ...words);
      await move(page, 'guess').last().click();
      await expect(page.locator('.word-list [lang]')).toHaveText(words);
      await move(page, 'confirm').click();
      await expect(page.locator('.team-scores b')).toHaveText(['1', '1']);

      await takePhone(page, 1);
      await move(page, 'start').click();
      for (let word = 0; word < 9; word++) await move(page, 'guess').press('Enter');
      await expect(move(page, 'guess')).toBeEnabled();
      await page.evaluate(() => window.ring());
      await move(page, 'miss').click();
      await move(page, 'confirm').click();
      await expect(screen(page, 'result')).toContainText(winners);
      await expect(page.locator('.team-scores b')).toHaveText(['1', '10']);
    });
  });
}
