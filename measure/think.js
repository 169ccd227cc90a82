// Times the bots' wasm on recorded questions, and prints a line of JSON for each game.
//
// Chromium's CPU throttling slows a page's own thread and may leave its workers alone. So the wasm is
// timed on the page's thread, and `page_to_worker` says how much slower that is than the real worker.

import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { Host } from '../app/e2e/support/host.js';

const SLOWDOWN = 4;
/** One question in this many is put to the worker too. */
const COMPARED = 8;

const host = new Host();
host.intercept = (path, response) => path === 'index.html' && response.end('<!doctype html><title>Bots</title>');
await host.start();
const browser = await chromium.launch({ executablePath: process.env.IGROTEKA_BROWSER });
const page = await browser.newPage();
await page.goto(host.url);
await page.addScriptTag({ url: 'bots.js' });
await page.evaluate(async () => {
  await wasm_bindgen({ module_or_path: 'bots_bg.wasm' });
  const worker = new Worker('bots-worker.js');
  window.askWorker = (message) =>
    new Promise((answered) => {
      worker.onmessage = ({ data }) => answered(data);
      worker.postMessage(message);
    });
  await window.askWorker(['', '']);
});
const devtools = await page.context().newCDPSession(page);
await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

const [games, reviews] = [new Map(), new Map()];
for (const line of readFileSync(`${host.root}/questions.jsonl`, 'utf8').trim().split('\n')) {
  const [game, question] = JSON.parse(line);
  const list = Array.isArray(question) ? reviews : games;
  list.set(game, [...(list.get(game) ?? []), question]);
}

const time = (game, question, inWorker) =>
  page.evaluate(
    async ([game, question, inWorker]) => {
      const start = performance.now();
      const answer = inWorker ? await window.askWorker([game, question]) : wasm_bindgen.answer(game, question);
      if (!answer) throw new Error(`no answer to ${question}`);
      return performance.now() - start;
    },
    [game, question, inWorker],
  );

for (const [game, questions] of games) {
  const times = [];
  let [onPage, inWorker] = [0, 0];
  for (const [index, question] of questions.entries()) {
    times.push(await time(game, question, false));
    if (index % COMPARED > 0) continue;
    onPage += times.at(-1);
    inWorker += await time(game, question, true);
  }
  times.sort((one, other) => one - other);
  const at = (share) => Math.round(times[Math.ceil(share * times.length) - 1]);
  const page_to_worker = Number((onPage / inWorker).toFixed(1));
  const line = { game, moves: times.length, median_ms: at(0.5), p95_ms: at(0.95), most_ms: at(1), page_to_worker };
  console.log(JSON.stringify(line));
}
for (const [game, each] of reviews) {
  const times = [];
  for (const questions of each) {
    let total = 0;
    for (const question of questions) total += await time(game, question, false);
    times.push(Math.round(total));
  }
  times.sort((one, other) => one - other);
  const [median_ms, most_ms] = [times[Math.ceil(times.length / 2) - 1], times.at(-1)];
  console.log(JSON.stringify({ game, reviews: times.length, median_ms, most_ms }));
}
await browser.close();
await host.stop();
