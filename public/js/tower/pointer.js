// Turns one finger's pointer events into a gesture. While it acts any other is ignored, since a player may use one hand.
// A thumb that only holds the phone gives way to the next finger.

import { between } from './vector.js';

/** @import { Point } from './vector.js' */
/**
 * What a touch does. One that never strays is a `tap`; one that does gets `move`s and an `end`.
 * @typedef {{ tap?(): void, begin?(): void, move?(at: Point): void, end?(): void }} Gesture
 */

const SLOP = 7;
/** A thumb that holds the phone is this near a side of the screen, and rolls no further than this. */
const [GRIP_EDGE, GRIP_ROLL] = [48, 20];

export class PointerTracker {
  /** @type {{ id: number, from: Point, gesture: Gesture, moving: boolean, gripping: boolean } | undefined} */
  #down;

  /**
   * @param {HTMLElement} element
   * @param {(event: PointerEvent) => Point} toCanvas
   * @param {(at: Point) => Gesture} start
   */
  constructor(element, toCanvas, start) {
    element.addEventListener('pointerdown', (event) => {
      if (event.button !== 0 || (this.#down?.moving && !this.#down.gripping)) return;
      this.cancel();
      element.setPointerCapture(event.pointerId);
      const [from, gripping] = [toCanvas(event), Math.min(event.clientX, innerWidth - event.clientX) < GRIP_EDGE];
      this.#down = { id: event.pointerId, from, gesture: start(from), moving: false, gripping };
    });
    element.addEventListener('pointermove', (event) => {
      const [down, at] = [this.#down, toCanvas(event)];
      if (down?.id !== event.pointerId || (!down.moving && Math.hypot(...between(down.from, at)) < SLOP)) return;
      if (!down.moving) down.gesture.begin?.();
      down.moving = true;
      down.gripping &&= Math.hypot(...between(down.from, at)) < GRIP_ROLL;
      down.gesture.move?.(at);
    });
    element.addEventListener('pointerup', ({ pointerId }) => this.#down?.id === pointerId && this.#end(true));
    element.addEventListener('pointercancel', ({ pointerId }) => this.#down?.id === pointerId && this.cancel());
  }

  /** Whatever the finger does from here until it lifts means nothing. */
  cancel() {
    this.#end(false);
  }

  /** @param {boolean} lifted */
  #end(lifted) {
    const down = this.#down;
    this.#down = undefined;
    if (down?.moving) down.gesture.end?.();
    else if (lifted) down?.gesture.tap?.();
  }
}
