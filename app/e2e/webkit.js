// Plays some moves of each game in WebKitGTK, with the host stopped and a reload half-way: `cargo xtask webkit`.
// Playwright drives only its own patched WebKit, so this speaks WebDriver.

import { strict as assert } from 'node:assert';
import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from './support/games.js';
import { Host } from './support/host.js';
import { CONTROLS, seeded } from './support/tapper.js';

const MOVES = 6;
const TAPS_A_MOVE = 80;
const SHOTS = 'target/webkit';

const port = await new Promise((found) => {
  const probe = createServer().listen(0, '127.0.0.1', () => {
    const { port } = probe.address();
    probe.close(() => found(port));
  });
});

async function send(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}/session${path}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  assert(response.ok, JSON.stringify(value));
  return value;
}

/** The first truthy answer within half a minute. */
async function until(what, ask) {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`waited in vain for ${what}`);
}

/** In the page: the middle of one of these controls, if nothing covers it and it hears taps. */
function aim(controls, chance) {
  const all = document.querySelectorAll(controls);
  const control = all[Math.floor(chance * all.length)];
  if (control?.ariaDisabled) return false;
  control?.scrollIntoView({ block: 'nearest' });
  const box = control?.getBoundingClientRect();
  const [x, y] = [box?.left + box?.width / 2, box?.top + box?.height / 2].map(Math.round);
  return box && control.contains(document.elementFromPoint(x, y)) && { x, y, lifts: 'lift' in control.dataset };
}

/** In the page. */
function watchFaults() {
  window.faults = [];
  console.error = (...words) => window.faults.push(words.join(' '));
  for (const kind of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
    window.addEventListener(kind, (event) => window.faults.push(`${event.error ?? event.reason ?? kind}`));
  }
}

async function play(session, url) {
  const post = (path, body = {}) => send('POST', `/${session}${path}`, body);
  const run = (script, ...args) => post('/execute/sync', { script: `return (${script})(...arguments)`, args });
  const has = (selector) => run((selector) => document.querySelector(selector) !== null, selector);
  const random = seeded(1);
  const tap = async (controls) => {
    const { x, y, lifts } = await until(controls, () => run(aim, controls, random()));
    const actions = [
      { type: 'pointerMove', x, y },
      { type: 'pointerDown', button: 0 },
      ...(lifts ? [{ type: 'pointerMove', x, y: y - 48 }] : []),
      { type: 'pointerUp', button: 0 },
    ];
    await post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    await sleep(100);
  };
  const reload = async () => {
    assert.deepEqual(await run(() => window.faults), []);
    await post('/refresh');
    await until('a screen', () => has('[data-screen]'));
    await run(watchFaults);
  };

  await post('/window/rect', { width: 500, height: 900 });
  await post('/url', { url });
  await run(watchFaults);
  await until('the offline cache', () => has('[data-offline="ready"]'));
  await host.stop();
  for (const id of GAMES) {
    const state = () => run((key) => JSON.stringify(JSON.parse(localStorage[key]).match.state), `igroteka:save:${id}`);
    await run(() => location.assign('#/'));
    await tap(`[data-game="${id}"]`);
    await tap('[data-testid="start"]');
    await until('the game', () => has('[data-screen="table"], [data-screen="private"]'));
    for (let moves = 0; moves < MOVES && !(await has('[data-screen="result"]')); moves++) {
      if (moves === MOVES / 2) await reload();
      const before = await state();
      for (let taps = 0; (await state()) === before; taps++) {
        assert(taps < TAPS_A_MOVE, `no move was made in ${id}`);
        await tap(`${CONTROLS}, [data-screen="result"] h1`);
      }
    }
    writeFileSync(`${SHOTS}/${id}.png`, await send('GET', `/${session}/screenshot`), 'base64');
    await reload();
    console.log(`${id}: played offline`);
  }
}

mkdirSync(SHOTS, { recursive: true });
const host = new Host();
await host.start();
host.allowCaching();
const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
try {
  const start = () => send('POST', '', { capabilities: {} }).catch(() => undefined);
  const { sessionId, capabilities } = await until('WebKit', start);
  console.log(`WebKitGTK ${capabilities.browserVersion}; screenshots go to ${SHOTS}`);
  await play(sessionId, host.url).finally(() => send('DELETE', `/${sessionId}`));
} finally {
  driver.kill();
  await host.stop();
}
