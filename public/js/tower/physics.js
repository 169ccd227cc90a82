// The page's end of `tower-worker.js`, and the noises that come of it.

import { puff } from '../sound.js';
import { clamp } from './vector.js';
import { hire } from './worker.js';

/**
 * What the worker says after each step. `feel` is strain, slip and clatter.
 * @typedef {{ event?: string, detail: number, resting: boolean, obeyed: number, poses: Int32Array,
 *   slots: Int32Array, feel: Float32Array }} Frame
 */

/** A hand that is this far ahead of its block is pulling hard. */
const HARD = 0.14;
const NOISE_MS = 60;

/** From 0 to 1. @type {(frame: Frame) => number} */
export const strainOf = ({ feel }) => clamp(feel[0] / HARD, 0, 1);

export class Physics {
  #worker;
  #ordered = 0;
  #noisyUntil = 0;

  /**
   * @param {(frame: Frame, current: boolean) => void} onFrame A frame is `current` if no order is on its way.
   * @param {() => void} onFailure
   */
  constructor(onFrame, onFailure) {
    const hear = (/** @type {Frame} */ frame) => {
      const current = frame.obeyed === this.#ordered;
      // A moving tower owes frames without being asked.
      if (!frame.resting || !current) this.#worker.expect();
      this.#sound(frame);
      onFrame(frame, current);
    };
    this.#worker = hire('tower-worker.js', {}, hear, onFailure);
  }

  /** @param {string} order @param {unknown[]} args */
  order(order, ...args) {
    this.#ordered++;
    this.#worker.send([order, ...args]);
  }

  stop() {
    this.#worker.stop();
  }

  /** A loose block whispers, a tight one groans, and a blow is as loud as it was hard. @param {Frame} frame */
  #sound(frame) {
    const [[, slip, clatter], strain, now] = [frame.feel, strainOf(frame), performance.now()];
    if (now < this.#noisyUntil || (clatter < 0.8 && slip < 0.15)) return;
    this.#noisyUntil = now + NOISE_MS;
    if (clatter >= 0.8) puff(800 + 1400 * Math.random(), 0.08, Math.min(1.2 * clatter, 7), 7);
    else puff(2400 - 2050 * strain, 0.18, Math.min(slip, 1) * (0.1 + 1.2 * strain), 1 + 3 * strain);
  }
}
