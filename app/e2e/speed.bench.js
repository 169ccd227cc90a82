// How quick the site is on a slow phone. docs/figures.md has the method and the results.
// The tests' watch is left off these pages, since it would be timed with them.

import { sitDown } from '../src/games/uno/e2e/support.js';
import { percentile, report, slowDown } from './support/figures.js';
import { finger, sleep } from './support/finger.js';
import { frozenSaves, GAMES } from './support/games.js';
import { yearOfPlay } from './support/history.js';
import { Host } from './support/host.js';
import { serveSlowly } from './support/link.js';
import { aim, seeded, touch } from './support/tapper.js';
import { expect, screen, seedDeals, test, withoutCoaching } from './support/test.js';

const [STARTS, HANDS, TAPS, VISITS] = [7, 21, 20, 3];
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, locale: 'ru-RU' };

/** The floor: what any page costs this browser on this machine. */
const BOXES = Array.from(
  { length: 16 },
  (_, box) => `<div data-game style="float:left;width:170px;height:90px;margin:8px;background:#ccc">${box + 1}</div>`,
).join('');
const bare = (body) => `<!doctype html><meta name="viewport" content="width=device-width"><body>${body}`;

const median = (values) => percentile(values, 0.5);

/** Reports pairs of times, of which the second is the floor's. */
function reportRatio(figure, pairs, budget) {
  const [time, floor] = [0, 1].map((side) => Math.round(median(pairs.map((pair) => pair[side]))));
  const ratio = median(pairs.map(([time, floor]) => time / floor));
  report(`${figure} (${time} ms, the floor ${floor})`, ratio, 'times the floor', budget);
}

/** Gives the page `painted()`, the time once the next frame is painted, and `shown(selector)`, the first with a match. */
function addClocks() {
  // The priority puts the reading ahead of whatever the app has left for after the paint.
  const now = () => scheduler.postTask(() => performance.now(), { priority: 'user-blocking' });
  window.painted = () => new Promise((resolve) => requestAnimationFrame(() => resolve(now())));
  window.shown = (selector) =>
    new Promise((resolve) => {
      const look = () => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(window.painted());
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true });
      look();
    });
}

async function cache(page, host) {
  host.allowCaching();
  await page.goto(host.url);
  await expect(page.locator('[data-offline="ready"]')).toBeAttached({ timeout: 90_000 });
}

const keep = (page, records) =>
  page.evaluate((records) => {
    localStorage.clear();
    for (const [key, text] of Object.entries(records)) localStorage.setItem(`igroteka:${key}`, text);
  }, records);

test('start: offline, to a painted catalogue', async ({ playwright, launchOptions, host }, info) => {
  test.setTimeout(400_000);
  const launch = async (act) => {
    const options = { ...launchOptions, ...PHONE };
    const context = await playwright.chromium.launchPersistentContext(info.outputPath('profile'), options);
    return act(context.pages()[0]).finally(() => context.close());
  };
  const start = (path, selector) =>
    launch(async (page) => {
      await page.addInitScript(`(${addClocks})(); window.usable = shown(${JSON.stringify(selector)})`);
      await slowDown(page);
      await page.goto(host.url + path, { waitUntil: 'commit' });
      return page.evaluate(() => window.usable);
    });
  const measure = async (figure, selector) => {
    const pairs = [];
    while (pairs.length < STARTS) pairs.push([await start('', selector), await start('floor.html', '[data-game]')]);
    reportRatio(figure, pairs, 3.5);
  };

  await launch(async (page) => {
    await cache(page, host);
    // Offline, the floor too has to come from the service worker.
    await page.evaluate(async (html) => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.put('floor.html', new Response(html, { headers: { 'content-type': 'text/html' } }));
    }, bare(BOXES));
  });
  await host.stop();
  await measure('Offline start', '[data-game]');

  const saves = GAMES.map((id) => [`save:${id}`, Object.values(frozenSaves(id)).at(-1)]);
  await launch(async (page) => {
    await page.goto(`${host.url}floor.html`);
    await keep(page, { ...yearOfPlay(), ...Object.fromEntries(saves) });
    // The app has seen the saves once, as it has on a phone that made them.
    await page.goto(host.url);
    await expect(page.locator('.unfinished li').first()).toBeVisible();
  });
  await measure('Offline start with a year of history and every game saved', '.unfinished li');
});

test('hand: opening one of Last Card, to its paint', async ({ browser, host }) => {
  const context = await browser.newContext({ ...PHONE, baseURL: host.url, reducedMotion: 'no-preference' });
  await context.addInitScript(addClocks);
  const [page, floor] = [await context.newPage(), await context.newPage()];
  await floor.setContent(bare(''));
  await floor.evaluate(addClocks);
  const hands = ['R1 R7 YS G4 GR B+2 W', 'R2 R3 Y1 Y2 G1 G2 B1', 'R4 R6 Y3 Y4 G3 G5 B2', 'R8 R9 Y5 Y6 G6 G7 B3'];
  await sitDown(page, { hands });

  const slowly = async (page, work, argument) => {
    const speedUp = await slowDown(page);
    return page.evaluate(work, argument).finally(speedUp);
  };
  const pairs = [];
  while (pairs.length < HANDS) {
    await expect(page.getByTestId('reveal')).toBeEnabled();
    await sleep(200);
    const time = await slowly(page, async () => {
      const start = performance.now();
      document.querySelector('[data-testid="reveal"]').click();
      return (await window.shown('.hand [data-card]')) - start;
    });
    await page.evaluate(() => document.querySelector('.bar > button').click());
    await expect(screen(page, 'table')).toBeVisible();
    await floor.evaluate(() => document.body.replaceChildren());
    await sleep(200);
    const putIn = async (boxes) => {
      const start = performance.now();
      document.body.innerHTML = boxes;
      return (await window.painted()) - start;
    };
    pairs.push([time, await slowly(floor, putIn, BOXES)]);
  }
  await context.close();
  reportRatio('Opening a hand of Last Card', pairs, 4);
});

/**
 * Keeps the time from each touch to the paint that follows, by the browser's Event Timing, which reports none under
 * 16 ms. A tap that has to fetch its screen counts until that screen is painted.
 */
function timeTaps() {
  const taps = [];
  window.taps = taps;
  const note = (at, ms) => {
    const tap = taps.findLast(({ began }) => began <= at + 1);
    if (tap) tap.ms = Math.max(tap.ms, ms);
  };
  addEventListener('pointerdown', ({ timeStamp }) => taps.push({ began: timeStamp, ms: 16 }), true);
  const timeScreen = async ({ target, timeStamp }) => {
    const next = target.closest('[data-game]')
      ? '[data-screen="setup"]'
      : target.closest('[data-testid="start"]') && '[data-screen="table"], [data-screen="private"]';
    if (next) note(timeStamp, (await window.shown(next)) - timeStamp);
  };
  addEventListener('click', timeScreen, true);
  new PerformanceObserver((list) => {
    for (const { interactionId, startTime, duration } of list.getEntries())
      if (interactionId) note(startTime, duration);
  }).observe({ type: 'event', durationThreshold: 16 });
}

/** Plays the start of a game, from its tile on. It yields after each tap, and leaves the times in `times`. */
async function* tapThrough({ page, host, times }, game) {
  const tap = async (act) => {
    const speedUp = await slowDown(page);
    await act();
    await page.evaluate(() => window.painted().then(window.painted));
    await speedUp();
  };
  const open = async (control, next) => {
    await expect(control).not.toHaveAttribute('aria-disabled');
    await control.scrollIntoViewIfNeeded();
    await sleep(200);
    await tap(() =>
      finger(page)
        .tap(control)
        .then(() => next.waitFor()),
    );
  };
  await page.goto(`${host.url}icons/icon.svg`);
  await keep(page, {});
  await page.goto(host.url);
  await open(page.locator(`[data-game="${game}"]`), screen(page, 'setup'));
  yield;
  await open(page.getByTestId('start'), screen(page, 'table').or(screen(page, 'private')));
  const random = seeded(1);
  for (let taps = 0; taps < TAPS; taps++) {
    yield;
    const target = await aim(page, random());
    if (!target) break;
    await tap(() => touch(page, target));
  }
  await sleep(100);
  times[game] = await page.evaluate(() => window.taps.map(({ ms }) => Math.round(ms)));
}

test('taps: to paint, in every game, beside the released build', async ({ browser, host }) => {
  test.setTimeout(900_000);
  const old = Object.assign(new Host(), { root: process.env.IGROTEKA_RELEASED });
  await old.start();
  const install = async (host) => {
    const context = await browser.newContext({ ...PHONE, reducedMotion: 'no-preference' });
    for (const script of [addClocks, timeTaps, seedDeals, withoutCoaching]) await context.addInitScript(script);
    const page = await context.newPage();
    await cache(page, host);
    const games = await page.locator('[data-game]').evaluateAll((tiles) => tiles.map((tile) => tile.dataset.game));
    return { page, host, games, times: {} };
  };
  const [ours, released] = [await install(host), await install(old)];
  for (const game of GAMES) {
    // The builds tap in turn, so that both meet the same machine, and each one's pauses pass during the other's taps.
    let players = [ours, released].filter(({ games }) => games.includes(game)).map((build) => tapThrough(build, game));
    while (players.length > 0) {
      const [player, ...others] = players;
      players = (await player.next()).done ? others : [...others, player];
    }
    console.log(`${game}: ${ours.times[game].join(' ')}; released: ${released.times[game]?.join(' ') ?? 'none'}`);
  }
  await Promise.all([ours.page.context().close(), released.page.context().close(), old.stop()]);

  const all = Object.values(ours.times).flat();
  report(`Tap to paint, the median of ${all.length} in every game`, median(all), 'ms');
  report('Tap to paint, their 95th percentile', percentile(all, 0.95), 'ms');
  const shared = GAMES.filter((game) => released.games.includes(game));
  const [now, then] = [ours, released].map(({ times }) =>
    percentile(
      shared.flatMap((game) => times[game]),
      0.95,
    ),
  );
  const figure = `The same in the ${shared.length} games of the released build (${now} ms, released ${then})`;
  report(figure, now / then, "of the released build's", 0.5);
});

/** Picks Durak as soon as it can be read, deals, and passes the pictures of a first game. Gives the two times. */
async function goToDurak() {
  const press = async (selector) => {
    const at = await window.shown(selector);
    document.querySelector(selector).click();
    return at;
  };
  const readable = await press('.tile[href="#/new/durak"]');
  await press('[data-testid="start"]');
  await window.shown('[data-screen="table"]');
  document.querySelector('[data-move="intro-skip"]')?.click();
  return [readable, await window.shown('.play[data-screen="table"]')];
}

test('first visit: to Durak’s table, at 1.6 Mbit/s and 150 ms', async ({ playwright, launchOptions, host }) => {
  host.allowCaching();
  const visits = [];
  while (visits.length < VISITS) {
    const cut = await serveSlowly(host, { bitsPerSecond: 1.6e6, delay: 150 });
    const browser = await playwright.chromium.launch(launchOptions);
    const page = await browser.newPage(PHONE);
    await page.addInitScript(`(${addClocks})(); window.times = (${goToDurak})()`);
    await slowDown(page);
    await page.goto(host.url, { waitUntil: 'commit' });
    visits.push(await page.evaluate(() => window.times));
    await browser.close();
    cut();
  }
  report('First visit, to a readable catalogue', median(visits.map(([readable]) => readable)) / 1000, 's', 2);
  report("First visit, to Durak's table", median(visits.map(([, table]) => table)) / 1000, 's', 6);
});
