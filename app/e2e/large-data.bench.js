// What the largest lists, backups and histories cost. docs/figures.md has the results.

import { report, threadClock } from './support/figures.js';
import { pick, plant, sample } from './support/files.js';
import { yearOfPlay } from './support/history.js';
import { entries, listsRecord, openLists, russianWords, save } from './support/lists.js';
import { readWord } from './support/talk.js';
import { button, expect, move, screen, test } from './support/test.js';

test.use({ hurried: false, reducedMotion: 'no-preference' });

const memory = (page) => page.evaluate(() => window.memory.buffer.byteLength / 1e6);

/** Reports what `work` costs in time, and in growth of the wasm's memory, which is never given back. */
async function cost(page, figure, work) {
  const clock = await threadClock(page);
  const [start, before] = [await clock(), await memory(page)];
  await work();
  report(figure, (await clock()) - start, 'ms');
  report(figure, (await memory(page)) - before, 'MB');
}

test.describe('data: up to the limits', () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() =>
      window.addEventListener('TrunkApplicationStarted', ({ detail }) => {
        window.memory = detail.wasm.memory;
      }),
    ),
  );
  const words = (count) => Array.from({ length: count }, (_, number) => `a word or two, number ${number}`);

  test('a year of history', async ({ page, host }) => {
    await plant(page, host, yearOfPlay());
    await page.goto('./');
    await cost(page, 'Opening the history of 2,000 games', async () => {
      await page.getByTestId('tonight').click();
      await expect(page.getByTestId('played')).toHaveCount(5);
    });
  });

  let withNoLists = 0;
  for (const count of [0, 1, 7]) {
    test(`a game with ${count} lists of 20,000 Russian words`, async ({ page, host }) => {
      const lists = Array.from({ length: count }, (_, index) => [index, russianWords(20_000, index * 20_000)]);
      await plant(page, host, { lists: listsRecord(Object.fromEntries(lists)) });
      await page.goto('./#/settings');
      await expect(screen(page, 'settings')).toBeVisible();
      const setUp = async () => {
        await page.goto('./#/new/word-cards');
        await expect(screen(page, 'setup')).toBeVisible();
      };
      const before = await memory(page);
      await cost(page, `Opening set-up with ${count} lists of 20,000`, setUp);
      await page.goto('./#/settings');
      await cost(page, 'Opening it again', setUp);
      await page.getByTestId('start').click();
      await move(page, 'begin').click();
      await move(page, 'number').first().click();
      await readWord(page);
      const grown = (await memory(page)) - before;
      if (count === 0) withNoLists = grown;
      else report(`Each of ${count} lists, once a card is dealt`, (grown - withNoLists) / count, 'MB', 5);
    });
  }

  for (const count of [5000, 10_000, 20_000]) {
    test(`a list of ${count} entries`, async ({ page }) => {
      await openLists(page, 'word-cards');
      await page.getByTestId('new-words').click();
      await cost(page, `Importing and saving a list of ${count}`, async () => {
        await pick(page, 'list.txt', russianWords(count).join('\n'));
        await expect(entries(page).first()).toBeVisible();
        await save(page);
        await expect(page.locator('.own-list')).toBeVisible();
      });
    });

    test(`a backup with five lists of ${count}`, async ({ page }) => {
      const items = words(count).map((text) => ({ text }));
      const lists = [...'abcde'].map((name) => ({ name, pack: 'words', on: true, items }));
      const records = { lists: JSON.stringify({ format: 1, data: { lists, own_only: [] } }) };
      const file = JSON.stringify({ ...JSON.parse(sample('v1-backup.json')), records });
      await page.goto('./#/settings');
      await expect(screen(page, 'settings')).toBeVisible();
      await cost(page, `Restoring a backup of ${(file.length / 1e6).toFixed(1)} MB`, async () => {
        await pick(page, 'backup.json', file);
        await button(page, 'Restore').click();
        await expect(page.getByText('The backup is restored.')).toBeVisible();
      });
    });
  }
});
