// The monkey on every game. `cargo xtask monkey` sets the length and the seed of a long run.

import { sitDown } from '../src/games/durak/e2e/support.js';
import { GAMES } from './support/games.js';
import { monkey, watchOpenings } from './support/monkey.js';
import { expect, reveal, test } from './support/test.js';

/** At the real pace a phone is mostly idle, so each worker has several. */
const PHONES = [
  { viewport: { width: 320, height: 568 }, locale: 'ru-RU' },
  { viewport: { width: 390, height: 844 }, locale: 'en-GB' },
  { viewport: { width: 667, height: 375 }, locale: 'en-GB' },
  { viewport: { width: 360, height: 740 }, locale: 'ru-RU' },
];
const SEED = Number(process.env.IGROTEKA_MONKEY_SEED ?? 1);
const MINUTES = Number(process.env.IGROTEKA_MONKEY_MINUTES ?? 1);

test.use({ hurried: false });

const groups = Math.ceil(GAMES.length / PHONES.length);
for (let group = 0; group < groups; group++) {
  const games = GAMES.filter((_, index) => index % groups === group);
  test(`a monkey breaks nothing in ${games.join(', ')}`, async ({ browser, host, watch }, { config }) => {
    const ms = (MINUTES * 60_000) / Math.ceil(groups / config.workers);
    test.setTimeout(ms + 270_000);
    const sightings = games.map(() => new Set());
    const seenEnough = () => ['table', 'private'].every((name) => sightings.some((seen) => seen.has(name)));
    const play = async (game, index) => {
      const phone = PHONES[(index + SEED) % PHONES.length];
      const context = await browser.newContext({ ...phone, baseURL: host.url });
      await watch(context);
      const [seed, seen] = [SEED * 7919 + GAMES.indexOf(game), sightings[index]];
      const done = await monkey(await context.newPage(), { game, ms, seed, seen, seenEnough });
      await context.close();
      if (MINUTES > 1) console.log(`${game}: ${done.length} deeds, on ${[...seen].sort().join(', ')}`);
    };
    await Promise.all(games.map(play));
    expect(seenEnough(), 'a table and a private screen were reached').toBe(true);
  });
}

test('the monkey’s watch notices a hand that opens with no gesture', async ({ page, faults }) => {
  await page.addInitScript(watchOpenings);
  await sitDown(page, { hands: ['7S 8D', '10S 9D'] });
  await reveal(page, 0).press('Enter');
  await expect.poll(() => faults.splice(0).join()).toMatch(/taps alone opened/);
});
