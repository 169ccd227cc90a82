// One finger on an element. While it is down, any other is ignored: that is the rule of one hand.

import { between } from './vector.js';

/** @import { Point } from './vector.js' */
/**
 * What a touch does. One that never strays is a `tap`; one that does gets `move`s and an `end`.
 * @typedef {{ tap?(): void, begin?(): void, move?(at: Point): void, end?(lifted: boolean): void }} Gesture
 */

const SLOP = 7;

export class Finger {
  /** @type {{ id: number, from: Point, gesture: Gesture, moving: boolean } | undefined} */
  #down;

  /**
   * @param {HTMLElement} element
   * @param {(event: PointerEvent) => Point} place
   * @param {(at: Point) => Gesture} start
   */
  constructor(element, place, start) {
    element.addEventListener('pointerdown', (event) => {
      if (this.#down || !event.isPrimary || event.button !== 0) return;
      element.setPointerCapture(event.pointerId);
      this.#down = { id: event.pointerId, from: place(event), gesture: start(place(event)), moving: false };
    });
    element.addEventListener('pointermove', (event) => {
      const [down, at] = [this.#down, place(event)];
      if (down?.id !== event.pointerId || (!down.moving && Math.hypot(...between(down.from, at)) < SLOP)) return;
      if (!down.moving) down.gesture.begin?.();
      down.moving = true;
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
    if (down?.moving) down.gesture.end?.(lifted);
    else if (lifted) down?.gesture.tap?.();
  }
}
