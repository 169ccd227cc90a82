// How quick the site is on a slow phone. docs/figures.md has the results.

import { percentile, report, slowDown, threadClock } from './support/figures.js';
import { pick, plant, sample } from './support/files.js';
import { frozenSaves, GAMES, startAsOffered } from './support/games.js';
import { entries, listsRecord, openLists, russianWords, save } from './support/lists.js';
import { readWord } from './support/talk.js';
import { tapAtRandom } from './support/tapper.js';
import { button, expect, move, offlineReady, screen, test } from './support/test.js';

const STARTS = 7;
const TAPS = 20;

test.use({ hurried: false, reducedMotion: 'no-preference' });

/** Notes when the frame that first has the catalogue's tiles is painted. */
function timeCatalogue() {
  window.usable = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[data-game]')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { subtree: true, childList: true });
  });
}

test('an offline cold start', async ({ playwright, launchOptions, host, viewport }, info) => {
  const visit = async (act) => {
    const options = { ...launchOptions, viewport, locale: 'ru-RU' };
    const context = await playwright.chromium.launchPersistentContext(info.outputPath('profile'), options);
    const result = await act(context.pages()[0]);
    await context.close();
    return result;
  };
  const start = async (page) => {
    await page.addInitScript(timeCatalogue);
    await slowDown(page);
    await page.goto(host.url, { waitUntil: 'commit' });
    return page.evaluate(() => window.usable);
  };
  const median = async () => {
    const times = [];
    while (times.length < STARTS) times.push(await visit(start));
    return percentile(times, 0.5);
  };

  await visit((page) => page.goto(host.url).then(() => offlineReady(page)));
  await host.stop();
  report('An offline cold start, 4× slower', await median(), 'ms', 1000);

  const saves = GAMES.map((id) => [`igroteka:save:${id}`, Object.values(frozenSaves(id)).at(-1)]);
  await visit(async (page) => {
    await page.goto(host.url);
    await page.evaluate((saves) => saves.map(([key, save]) => localStorage.setItem(key, save)), saves);
  });
  report('The same with a save of every game', await median(), 'ms', 1000);
});

/** Keeps the browser's own time from each touch to the paint that follows. It reports none under 16 ms. */
function timeTaps() {
  window.taps = { count: 0, slow: new Map() };
  window.addEventListener('pointerdown', () => window.taps.count++, true);
  new PerformanceObserver((list) => {
    for (const { interactionId: tap, duration } of list.getEntries()) {
      if (tap) window.taps.slow.set(tap, Math.max(duration, window.taps.slow.get(tap) ?? 0));
    }
  }).observe({ type: 'event', durationThreshold: 16 });
}

test('tap to paint, in every game', async ({ page }) => {
  test.setTimeout(900_000);
  await page.addInitScript(timeTaps);
  await page.goto('./');
  await slowDown(page);
  const all = [];
  for (const id of GAMES) {
    await page.goto('./#/settings');
    await page.evaluate(() => localStorage.clear());
    await page.goto('./');
    await startAsOffered(page, id);
    await tapAtRandom(page, { until: (taps) => page.waitForTimeout(150).then(() => taps === TAPS) });
    const times = await page.evaluate(() => {
      const times = [...window.taps.slow.values(), ...Array(window.taps.count).fill(16)].slice(0, window.taps.count);
      window.taps = { count: 0, slow: new Map() };
      return times;
    });
    console.log(id, times.join(' '));
    all.push(...times);
  }
  report(`Tap to paint, 4× slower, median of ${all.length}`, percentile(all, 0.5), 'ms');
  report('Tap to paint, 95th percentile', percentile(all, 0.95), 'ms', 100);
});

const memory = (page) => page.evaluate(() => window.memory.buffer.byteLength / 1e6);

/** Reports what `work` costs in time, and in growth of the wasm's memory, which is never given back. */
async function cost(page, figure, work) {
  const clock = await threadClock(page);
  const [start, before] = [await clock(), await memory(page)];
  await work();
  report(figure, (await clock()) - start, 'ms');
  report(figure, (await memory(page)) - before, 'MB');
}

test.describe('up to the limits', () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() =>
      window.addEventListener('TrunkApplicationStarted', ({ detail }) => {
        window.memory = detail.wasm.memory;
      }),
    ),
  );
  const words = (count) => Array.from({ length: count }, (_, number) => `a word or two, number ${number}`);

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
