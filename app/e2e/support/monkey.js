// A child with the phone: real touches, at the real pace, on anything that can be seen.

import { finger, sleep } from './finger.js';
import { CONTROLS, seeded } from './tapper.js';
import { expect, screen } from './test.js';

const EVERYTHING = 'button:enabled, a, summary, label, input, textarea, select, [role="gridcell"]';
const TYPED = ['Anna', 'Саша', 'кот', '<b>', ' ', 'one, two, three', 'a\nb\nc', '💥', 'x'.repeat(60)];
/** Longer than any wait that a game makes with nothing to press and nothing moving. */
const STUCK_MS = 40_000;
const OVERTIME_MS = 90_000;

/**
 * Plays with the app until `ms` have passed, going back to `game` whenever it has strayed for long.
 * A slow machine gets less done in that time, so it goes on for a while more until it has `seenEnough`.
 * Adds the screens that it sees to `seen`, and returns what it did.
 */
export async function monkey(page, { game, seed, ms, seen, seenEnough }) {
  const [random, touch, done] = [seeded(seed), finger(page), []];
  const choose = (items) => items[Math.floor(random() * items.length)];
  const gesture = async (make) => {
    await page.evaluate(() => document.documentElement.toggleAttribute('data-gesture', true));
    await make();
    // The last touch has been heard by the next frame.
    await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      document.documentElement.removeAttribute('data-gesture');
    });
  };
  const press = async (selector) => {
    const target = await page.evaluate(aim, [selector, random(), random(), random()]);
    if (!target) return 'nothing';
    if (target.lifts && random() < 0.7) {
      await gesture(() => (random() < 0.5 ? touch.slide(target) : touch.hold(target, 550)));
      return `lift ${target.name}`;
    }
    if (target.selects) return page.evaluate(pickOption, [target, random()]);
    await touch.tap(target, 30 + 120 * random());
    if (target.types) await page.keyboard.insertText(choose(TYPED));
    if (random() < 0.65) return `tap ${target.name}`;
    const gap = Math.round(100 * 20 ** random());
    await sleep(gap);
    if (await page.evaluate(isTappable, target)) await touch.tap(target, 30 + 120 * random());
    return `tap ${target.name}, and again after ${gap} ms`;
  };
  const anywhere = () => ({ x: random() * page.viewportSize().width, y: random() * page.viewportSize().height });
  const deeds = [
    [52, () => press(`${CONTROLS}, [data-testid="start"], [data-testid="rematch"]`)],
    [35, () => press(EVERYTHING)],
    [3, () => press('[data-screen]')],
    [3, () => gesture(() => touch.slide(anywhere(), [60 * random() - 30, 240 * random() - 160], 4)).then(() => 'drag')],
    [3, () => page.evaluate(() => (location.hash.length > 2 ? history.back() : undefined)).then(() => 'Back')],
    [2, () => rotate(page).then(() => 'rotate')],
    [2, () => lock(page, 1500 * random()).then(() => 'lock')],
  ].flatMap(([share, deed]) => Array(share).fill(deed));

  // A picker that nobody listens for would wait for a file.
  page.on('filechooser', () => {});
  await page.addInitScript(watchOpenings);
  await page.goto(`./#/new/${game}`);
  // Until the app has started, Back would leave the site.
  await expect(screen(page, 'setup')).toBeVisible({ timeout: STUCK_MS });
  await press('[data-testid="start"]');
  let moving = { at: Date.now() };
  const end = Date.now() + ms;
  for (; Date.now() < end + (seenEnough() ? 0 : OVERTIME_MS); await sleep(150 + 500 * random())) {
    const now = await page.evaluate(look, CONTROLS);
    const story = () => `${game}, seed ${seed}, after: ${done.slice(-12).join('; ')}`;
    expect(now.fault, story()).toBeUndefined();
    seen.add(now.screen);
    if (!now.waits || now.text !== moving.text) moving = { at: Date.now(), text: now.text };
    expect(Date.now() - moving.at, `stuck: ${story()}`).toBeLessThan(STUCK_MS);

    const strayed = !page.url().endsWith(game) && random() < (now.screen === 'catalog' ? 0.6 : 0.08);
    const way = now.screen === 'catalog' ? `a[href$="/${game}"]` : '.bar > :first-child';
    done.push(await (strayed ? press(way) : choose(deeds)()));
  }

  // Whatever state it has been left in, the game can go on.
  await page.goto('./#/about');
  await page.goto(`./#/play/${game}`);
  const wayOn = page.locator(CONTROLS).or(screen(page, 'result')).or(screen(page, 'setup'));
  await expect(wayOn.first(), `${game} is stuck`).toBeVisible({ timeout: STUCK_MS });
  return done;
}

function rotate(page) {
  const { width, height } = page.viewportSize();
  return page.setViewportSize({ width: height, height: width });
}

async function lock(page, ms) {
  const show = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  await page.evaluate(show, true);
  await sleep(ms);
  await page.evaluate(show, false);
}

/** An init script: logs an error if a secret opens while no gesture is being made. A lone person has nobody to hide from. */
export function watchOpenings() {
  const opened = new WeakSet();
  const isAlone = () => {
    if (location.hash.startsWith('#/daily')) return true;
    const save = JSON.parse(localStorage.getItem(`igroteka:save:${location.hash.split('/').at(-1)}`));
    return save?.match.setup.players.filter(({ bot }) => !bot).length === 1;
  };
  new MutationObserver(() => {
    for (const secret of document.querySelectorAll('[data-screen="private"], .hold .hold-face, .solution')) {
      if (!opened.has(secret) && !('gesture' in document.documentElement.dataset) && !isAlone()) {
        window.fault = `taps alone opened ${secret.className}`;
        console.error(window.fault);
      }
      opened.add(secret);
    }
  }).observe(document, { subtree: true, childList: true });
}

function look(controls) {
  const screen = document.querySelector('[data-screen]');
  const inPlay = ['table', 'private'].includes(screen?.dataset.screen);
  return {
    screen: screen?.dataset.screen,
    fault: 'crashed' in document.documentElement.dataset ? 'a crash' : window.fault,
    waits: inPlay && !document.querySelector(controls),
    // The news and the board: a sheet that opens and closes isn't the game moving.
    text: [...document.querySelectorAll('.play > :is(.news, .board)')].map((part) => part.textContent).join(),
  };
}

/** Somewhere on a random control that a finger can reach, scrolling to it as a person would. */
function aim([selector, which, across, down]) {
  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const controls = [...layer.querySelectorAll(selector)].filter((control) => control.checkVisibility());
  const control = controls[Math.floor(which * controls.length)];
  if (!control) return undefined;
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const box = control.getBoundingClientRect();
  const [x, y] = [box.left + box.width * (0.2 + 0.6 * across), box.top + box.height * (0.2 + 0.6 * down)];
  const under = document.elementFromPoint(x, y);
  return (
    under && {
      x,
      y,
      name: (control.ariaLabel ?? control.textContent).trim().slice(0, 24),
      lifts: 'lift' in control.dataset,
      selects: under.matches('select'),
      types: under.matches('textarea, input.field'),
    }
  );
}

/** A select's list is the phone's own, and no touch on the page can reach it. */
function pickOption([{ x, y }, chance]) {
  const select = document.elementFromPoint(x, y);
  if (!select?.matches('select')) return 'nothing';
  select.selectedIndex = Math.floor(chance * select.length);
  select.dispatchEvent(new Event('change', { bubbles: true }));
  return `choose ${select.value}`;
}

function isTappable({ x, y }) {
  return !document.elementFromPoint(x, y)?.matches('select');
}
