// The Tower's benchmarks.

import { report, threadClock } from '../../../../e2e/support/figures.js';
import { expect, move, test } from '../../../../e2e/support/test.js';
import { begin, board, drag, hint, sitDown, tall, tap } from './support.js';

test('a physics step of a 30-layer tower, in wasm', async ({ page }) => {
  const STEPS = 300;
  await page.goto('./#/settings');
  // The worker's own wasm, on the one thread whose time can be read.
  await page.addScriptTag({ url: 'tower.js' });
  await page.evaluate(async (layers) => {
    await wasm_bindgen({ module_or_path: 'tower_bg.wasm' });
    const tower = new wasm_bindgen.Simulation();
    tower.apply(JSON.stringify({ Load: { thinness: Array(54).fill(0), layers, poses: [] } }));
    // A finger on a block keeps every block awake.
    tower.apply(JSON.stringify({ Grab: 0 }));
    window.run = (steps) => Array.from({ length: steps }, () => JSON.parse(tower.step()).event).filter(Boolean);
    window.run(60);
  }, tall());
  const clock = await threadClock(page);
  const start = await clock();
  expect(await page.evaluate((steps) => window.run(steps), STEPS)).toEqual([]);
  const step = ((await clock()) - start) / STEPS;
  report('A physics step of 30 layers', step, 'ms', 8);
});

test('the main thread while a block is pulled from a 30-layer tower', async ({ page }) => {
  const layers = tall();
  const block = layers[28][1];
  await sitDown(page, { layers, loose: [block] });
  await begin(page);
  await tap(page, block);
  await expect(hint(page)).toContainText('loose');
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    window.painted = 0;
    window.requestAnimationFrame = (callback) => ++window.painted && request(callback);
  });
  const clock = await threadClock(page);
  const start = await clock();
  const lift = await drag(page, block, { steps: 60 });
  const [spent, frames] = [(await clock()) - start, await page.evaluate(() => window.painted)];
  await lift();
  await expect(move(page, 'lay')).toBeVisible();
  expect((await board(page)).stack.hand).toBe(block);
  expect(frames).toBeGreaterThan(15);
  report('The main thread while pulling a block', spent / frames, 'ms a frame', 16);
});
