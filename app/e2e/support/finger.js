// A real finger: touches that go through the browser's own input, at a person's pace.

import { setTimeout as sleep } from 'node:timers/promises';

export { sleep };

/** Longer than the app's guard against a second tap. */
export const SETTLED_MS = 1400;

const fingers = new WeakMap();

/** The page's finger. Its methods take a point or a locator, whose middle is meant. */
export function finger(page) {
  if (!fingers.has(page)) fingers.set(page, new Finger(page));
  return fingers.get(page);
}

export async function middle(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A box once it has stopped moving. The catalogue lays its lower tiles out only after its first paint. */
export async function restingBox(locator) {
  await locator.evaluate(async (element) => {
    const read = () => JSON.stringify(element.getBoundingClientRect());
    for (let still = 0; still < 5; ) {
      const before = read();
      await new Promise(requestAnimationFrame);
      still = read() === before ? still + 1 : 0;
    }
  });
  return locator.boundingBox();
}

class Finger {
  #page;
  #session;

  constructor(page) {
    this.#page = page;
    this.#session = page.context().newCDPSession(page);
  }

  /** Comes down and stays. `radius` is how much of the finger touches. */
  async down(target, radius = 10) {
    const point = await at(target);
    await this.#send('touchStart', { ...point, radiusX: radius, radiusY: radius });
    return point;
  }

  up() {
    return this.#send('touchEnd');
  }

  async tap(target, ms = 0) {
    const point = await at(target);
    // Not waiting for the page in between, or a busy one would turn the tap into a hold.
    const press = () => Promise.all([this.down(point), sleep(ms).then(() => this.up())]);
    await (ms > 0 ? this.within(ms, press) : press());
    return point;
  }

  /** Two taps on one spot, whatever has come to lie there. */
  async doubleTap(target, gap = 450) {
    const point = await at(target);
    await this.within(gap, async () => {
      await this.tap(point);
      await sleep(gap);
      await this.tap(point);
    });
    return point;
  }

  /** Makes `touches` that are meant to take `ms`. If a busy machine draws them out, the page's timers wait for them. */
  async within(ms, touches) {
    await this.#page.evaluate(holdTimers, ms);
    await touches();
    await this.#page.evaluate(() => window.releaseTimers());
  }

  async hold(target, ms = 700, radius = 10) {
    await this.down(target, radius);
    await sleep(ms);
    await this.up();
  }

  async slide(target, [across, down] = [0, -48], steps = 2) {
    const { x, y } = await this.down(target);
    for (let step = 1; step <= steps; step++) {
      await this.#send('touchMove', { x: x + (across * step) / steps, y: y + (down * step) / steps });
    }
    await this.up();
  }

  async #send(type, ...touchPoints) {
    await (await this.#session).send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}

/** Runs in the page. Timers that fall due over `ms` after the next is set wait for `window.releaseTimers()`. */
function holdTimers(ms) {
  const { setTimeout, clearTimeout } = window;
  const held = new Map();
  let limit;
  window.setTimeout = (callback, delay = 0) => {
    const now = Date.now();
    limit ??= now + ms;
    const id = setTimeout(() => (now + delay > limit ? held.set(id, callback) : callback()), delay);
    return id;
  };
  window.clearTimeout = (id) => {
    held.delete(id);
    clearTimeout(id);
  };
  window.releaseTimers = async () => {
    // The last touch has been heard by the next frame.
    await new Promise(requestAnimationFrame);
    limit = Infinity;
    for (const callback of held.values()) callback();
    Object.assign(window, { setTimeout, clearTimeout });
  };
}

const at = (target) => ('x' in target ? target : middle(target));
