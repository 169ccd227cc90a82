// Face to face: the two ends, and as many fingers and palms on the glass as a test needs.

import { middle } from './finger.js';
import { expect } from './test.js';

export const end = (page, seat) => page.locator(`[data-end="${seat}"]`);
export const pad = (page, seat) => end(page, seat).getByTestId('reveal');
export const corner = (page, name) => page.locator(`.lifted .held:has([data-card="${name}"])`);

/** Has the switch on before the app starts. */
export function sitFaceToFace(page) {
  return page.addInitScript(() => {
    localStorage['igroteka:settings'] ??= JSON.stringify({ format: 1, data: { face_to_face: true } });
  });
}

/** An init script: logs an error if an end has a secret in the page while no finger is on its own hand. */
export function watchEnds() {
  const fingers = new Map();
  const check = () => {
    for (const secret of document.querySelectorAll('[data-secret], .held')) {
      const seat = secret.closest('[data-end]')?.dataset.end;
      if (!seat || ![...fingers.values()].includes(seat)) console.error(`with no finger on it: ${secret.outerHTML}`);
    }
  };
  const checkSoon = () => setTimeout(check);
  addEventListener('pointerdown', ({ pointerId, target }) => fingers.set(pointerId, target.dataset.seat), true);
  addEventListener('pointerup', ({ pointerId }) => fingers.delete(pointerId) && checkSoon(), true);
  new MutationObserver(checkSoon).observe(document, { subtree: true, childList: true });
}

const sessions = new WeakMap();
let touches = 0;

/** One contact with the glass. Others may come and go meanwhile. */
export class Touch {
  /** `target` is a point or a locator, and `radius` how much touches. */
  static async down(page, target, radius = 10) {
    if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
    const at = 'x' in target ? target : await middle(target);
    const touch = Object.assign(new Touch(), { page, at, radius, id: ++touches % 16 });
    await touch.#send('touchStart');
    return touch;
  }

  /** Holds a hand until it is up. */
  static async lift(page, seat) {
    const touch = await Touch.down(page, pad(page, seat));
    await expect(end(page, seat).locator('.lifted')).toBeAttached();
    return touch;
  }

  /** A quick tap, which doesn't wait for the page in between. */
  static async tap(page, control) {
    await expect(control).toBeEnabled();
    await (await Touch.down(page, control)).up();
  }

  /** Slides along the hand until it is level with `item`. */
  async aim(item) {
    const [{ x, y }, isUpright] = [await middle(item), this.#toward().y !== 0];
    await this.move(isUpright ? { x: x + 9, y: this.at.y } : { x: this.at.x, y: y + 9 });
    await this.move(isUpright ? { x, y: this.at.y } : { x: this.at.x, y });
    await expect(item).toHaveAttribute('data-aimed');
  }

  /** Goes toward the middle of the table, or back. */
  push(pixels) {
    const { x, y } = this.#toward();
    return this.move({ x: this.at.x + x * pixels, y: this.at.y + y * pixels });
  }

  async nudge(item) {
    await this.aim(item);
    await this.push(24);
    await this.push(-24);
  }

  async flick(item) {
    await this.aim(item);
    await this.push(70);
    await this.up();
  }

  move(to) {
    this.at = to;
    return this.#send('touchMove');
  }

  up() {
    return this.#send('touchEnd');
  }

  #toward() {
    const { width, height } = this.page.viewportSize();
    return width < height
      ? { x: 0, y: Math.sign(height / 2 - this.at.y) }
      : { x: Math.sign(width / 2 - this.at.x), y: 0 };
  }

  #send(type) {
    const point = { ...this.at, id: this.id, radiusX: this.radius, radiusY: this.radius };
    return sessions.get(this.page).send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
  }
}

/** Lifts a hand, and flicks a card out of it. */
export async function flickCard(page, seat, name) {
  await (await Touch.lift(page, seat)).flick(corner(page, name).first());
}

/**
 * Whoever is asked flicks the first card or answer that they can, or else taps their own button, until the result shows.
 * Returns how many flicks that took. The phone must lie between them throughout.
 */
export async function playToTheEnd(page) {
  const next = () => {
    if (document.querySelector('[data-screen="result"]')) return 'over';
    if (!document.querySelector('.ends')) return 'passed round';
    return document.querySelector('.phone-end.asked, .phone-end:has([data-move="deal"])')?.dataset.end;
  };
  for (let flicks = 0; ; ) {
    const seat = await (await page.waitForFunction(next, null, { polling: 20 })).jsonValue();
    expect(seat).not.toBe('passed round');
    if (seat === 'over') return flicks;
    const [own, button] = [end(page, seat), end(page, seat).locator('.actions [data-name]').last()];
    // The buttons wake, and the cards with them, once the last move's beat has passed.
    if ((await button.count()) > 0) await expect(button).toBeEnabled();
    if (await pad(page, seat).evaluate((pad) => !pad.disabled)) {
      const touch = await Touch.lift(page, seat);
      const items = own.locator('.answers [data-name], .lifted:not(:has(.answers)) .held:not(.idle)');
      if ((await items.count()) > 0) {
        await touch.flick(items.first());
        flicks++;
        continue;
      }
      await touch.up();
    }
    await Touch.tap(page, button);
  }
}
