// The page's end of `tower-worker.js`, and the sounds of the blocks.

import { playNoise } from '../sound.js';
import { parsePhysicsFrame } from './messages.js';
import { clamp } from './vector.js';
import { startWorker } from './worker.js';

/** @import { PhysicsCommand, PhysicsFrame } from 'tower-messages' */

/** A block that trails the finger by this much is under full strain. */
const FULL_STRAIN = 0.14;
const NOISE_MS = 60;

/** How hard a block is being pulled, from 0 to 1. @type {(frame: PhysicsFrame) => number} */
export const strainOf = ({ feedback }) => clamp(feedback.strain / FULL_STRAIN, 0, 1);

export class Physics {
  #worker;
  #sent = 0;
  #noisyUntil = 0;

  /**
   * @param {(frame: PhysicsFrame, current: boolean) => void} onFrame A frame is `current` if no command is on its way.
   * @param {() => void} onFailure
   */
  constructor(onFrame, onFailure) {
    const onMessage = (/** @type {string} */ text) => {
      const frame = parsePhysicsFrame(text);
      const current = frame.applied === this.#sent;
      // While the tower moves, frames must keep coming without any command.
      if (!frame.resting || !current) this.#worker.expect();
      this.#sound(frame);
      onFrame(frame, current);
    };
    this.#worker = startWorker('tower-worker.js', {}, onMessage, onFailure);
  }

  /** @param {PhysicsCommand} command */
  send(command) {
    this.#sent++;
    this.#worker.send(JSON.stringify(command));
  }

  stop() {
    this.#worker.stop();
  }

  /** A loose block whispers, a tight one groans, and a blow is as loud as it was hard. @param {PhysicsFrame} frame */
  #sound(frame) {
    const [{ slip, clatter }, strain, now] = [frame.feedback, strainOf(frame), performance.now()];
    if (now < this.#noisyUntil || (clatter < 0.8 && slip < 0.15)) return;
    this.#noisyUntil = now + NOISE_MS;
    if (clatter >= 0.8) playNoise(800 + 1400 * Math.random(), 0.08, Math.min(1.2 * clatter, 7), 7);
    else playNoise(2400 - 2050 * strain, 0.18, Math.min(slip, 1) * (0.1 + 1.2 * strain), 1 + 3 * strain);
  }
}
