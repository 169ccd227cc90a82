// What is on show: the table, the blocks as the physics last had them, and the held one.
// `render-worker.js` is asked to paint it only when something has changed.

import { box, HEIGHT, poseAt } from './boxes.js';
import { Camera, projection } from './camera.js';
import { strainOf } from './physics.js';
import { add, mean } from './vector.js';
import { startWorker } from './worker.js';

/** @import { Box } from './boxes.js' */
/** @import { RenderRequest } from './render-worker.js' */
/** @import { Point } from './vector.js' */
/** @import { PhysicsFrame, SceneState } from 'tower-messages' */

/** How far above its slot a block waits. */
const HOVER = 0.75;
const EASE_MS = 110;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export class Scene {
  camera = new Camera();
  projection = projection(this.camera.view);
  /** The blocks in the tower. @type {Box[]} */
  boxes = [];
  /** The held block, and where it is shown. @type {{ id: number, pose: number[] } | undefined} */
  held;
  /** The finger that is pulling, and the end of the block that it has. @type {{ at: Point, direction: number } | undefined} */
  pull;
  /** @type {PhysicsFrame | undefined} */
  frame;
  /** @type {SceneState} */
  turn;

  #element;
  #thinness;
  #renderer;
  /** The canvases fill the screen, so that the table runs on under the buttons. The tower keeps within `#viewport`. */
  #canvas = new DOMRect();
  #viewport = new DOMRect();
  #request = 0;
  #paintedAt = 0;
  /** Whether the renderer is at work, and whether anything has changed since it began. */
  #busy = false;
  #changed = false;
  #tableIsStale = true;

  /** @param {HTMLElement} element @param {number[]} thinness @param {SceneState} turn @param {() => void} onFailure */
  constructor(element, thinness, turn, onFailure) {
    this.#element = element;
    this.#thinness = thinness;
    this.turn = turn;
    const canvases = [0, 1, 2].map(() => document.createElement('canvas'));
    element.replaceChildren(...canvases);
    const screens = canvases.map((canvas) => canvas.getContext('bitmaprenderer'));
    /** @param {(ImageBitmap | null)[]} layers */
    const painted = (layers) => {
      for (const [index, layer] of layers.entries()) if (layer) screens[index]?.transferFromImageBitmap(layer);
      element.classList.add('painted');
      this.#busy = false;
      if (this.#changed) this.repaint();
    };
    this.#renderer = startWorker('js/tower/render-worker.js', { type: 'module' }, painted, onFailure);
  }

  /** Where a pointer is on the canvas. @type {(event: PointerEvent) => Point} */
  toCanvas = ({ clientX, clientY }) => this.#upright([clientX - this.#canvas.x, clientY - this.#canvas.y]);

  /** Where a point of the canvas is in the window. @type {(point: Point) => Point} */
  toWindow = (point) => {
    const [x, y] = this.#upright(point);
    return [x + this.#canvas.x, y + this.#canvas.y];
  };

  /**
   * Face to face the screen may be turned round, and then the canvas's corners have changed places.
   * @param {Point} point
   * @returns {Point}
   */
  #upright([x, y]) {
    return this.#element.closest('[data-turned]') ? [this.#canvas.width - x, this.#canvas.height - y] : [x, y];
  }

  /** Measures the screen, and paints all of it again. */
  refresh() {
    const [canvas, viewport] = [this.#element.children[0], this.#element].map((part) => part.getBoundingClientRect());
    this.#canvas = canvas;
    const [width, height] = [viewport.width, viewport.height];
    const [x, y] = this.#upright([viewport.x + width / 2 - canvas.x, viewport.y + height / 2 - canvas.y]);
    this.#viewport = new DOMRect(x - width / 2, y - height / 2, width, height);
    this.#tableIsStale = true;
    this.repaint();
  }

  /** @param {PhysicsFrame} frame */
  show(frame) {
    this.frame = frame;
    const all = this.#thinness.map((thinness, id) => box(id, poseAt(frame.poses, id), thinness));
    this.boxes = all.filter(({ id }) => id !== this.held?.id);
    this.repaint();
  }

  /** The free slots on top, as boxes whose `id` is the slot. */
  slots() {
    const { frame, turn } = this;
    return frame && turn.mode === 'Hold' ? turn.free.map((slot) => box(slot, poseAt(frame.slots, slot))) : [];
  }

  /** The held block, as it is shown. */
  hovering() {
    return this.held && this.turn.mode !== 'Fall' ? [box(this.held.id, this.held.pose)] : [];
  }

  repaint() {
    this.#changed = true;
    if (!this.#busy) this.#request ||= requestAnimationFrame((time) => this.#paint(time));
  }

  stop() {
    cancelAnimationFrame(this.#request);
    this.#renderer.stop();
  }

  /** @param {number} time */
  #paint(time) {
    this.#request = 0;
    const { frame, camera, turn } = this;
    if (!frame || !this.#viewport.height) return;
    const share = reducedMotion.matches ? 1 : 1 - Math.exp(-Math.min(time - this.#paintedAt, 60) / EASE_MS);
    this.#paintedAt = time;
    this.#aimCamera();
    const [turned, carried] = [camera.ease(share), this.#moveHeld(frame, share)];
    this.projection = projection(camera.view);

    const chosen = turn.mode === 'Choose' ? this.boxes.find(({ id }) => id === turn.chosen) : undefined;
    const { pull } = this;
    /** @type {RenderRequest} */
    const request = {
      size: [this.#canvas.width, this.#canvas.height],
      ratio: devicePixelRatio,
      view: camera.view,
      stale: turned || this.#tableIsStale,
      boxes: this.boxes,
      hovering: this.hovering(),
      slots: this.slots(),
      aimed: turn.slot,
      chosen,
      cord: chosen &&
        pull && [add(chosen.centre, chosen.axes[0], pull.direction * chosen.half[0]), pull.at, strainOf(frame)],
    };
    this.#renderer.send(request);
    [this.#busy, this.#changed, this.#tableIsStale] = [true, turned || carried, false];
  }

  /** Whether the latest change has been painted. */
  isPainted() {
    return !this.#busy && !this.#changed;
  }

  /** Frames the whole tower; its top while a block is out; or the heap. */
  #aimCamera() {
    const top = this.turn.height * HEIGHT;
    if (this.turn.mode === 'Hold') return this.camera.frame([0, top + 0.2, 0], 3.4, 2.9, this.#viewport, 0.3);
    if (this.turn.mode !== 'Fall') return this.camera.frame([0, top / 2, 0], 3.6, top + 1, this.#viewport);
    const centres = this.boxes.map(({ centre }) => centre);
    const [x, , z] = mean(centres);
    const high = Math.max(...centres.map((centre) => centre[1]));
    const wide = Math.max(...centres.map((centre) => Math.hypot(centre[0] - x, centre[2] - z)));
    this.camera.frame([x, high / 2, z], Math.min(1.7 * wide + 2, 12), high + 1.5 + wide, this.#viewport, 0.15);
  }

  /** Moves the held block towards its slot. Returns whether it moved. @param {PhysicsFrame} frame @param {number} share */
  #moveHeld(frame, share) {
    if (!this.held) return false;
    const [pose, target] = [this.held.pose, poseAt(frame.slots, this.turn.slot)];
    const lowering = this.turn.mode === 'Lay';
    target[1] += lowering ? 0 : HOVER;
    // The block goes up beside the tower before it comes in over it.
    const rising = target[1] - pose[1] > HOVER && share < 1;
    let moved = false;
    for (const part of rising ? [1] : pose.keys()) {
      moved ||= Math.abs(target[part] - pose[part]) > 0.004;
      pose[part] += (target[part] - pose[part]) * Math.min(lowering ? 2 * share : share, 1);
    }
    return moved;
  }
}
