// Where the tower is seen from. The lamp goes round with the eye, as if it were the table that turned.

import { add, clamp, dot } from './vector.js';

/** @import { Point, Vector } from './vector.js' */

const DISTANCE = 22;
const QUARTER = Math.PI / 2;
/** From within this angle of square on, one layer in two hides its middle block, and the next its length. */
const SQUARE_ON = 0.4;

/** The first view: angles, of which `lift` adds to the pitch; the point looked at; pixels to a unit there; and where that is on the canvas. */
const INITIAL_VIEW = { yaw: 0.62, pitch: 0.3, lift: 0, x: 0, y: 0, z: 0, scale: 0, left: 0, top: 0 };

/** @typedef {typeof INITIAL_VIEW} View */
/** @typedef {ReturnType<typeof projection>} Projection */

/** How a view turns space into the canvas, and back. @param {View} view */
export function projection({ yaw, pitch, lift, x, y, z, scale, left, top }) {
  const [sin, cos, rise, run] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch + lift), Math.cos(pitch + lift)];
  /** @type {Vector[]} */
  const [right, up, back, lamp] = [
    [cos, 0, -sin],
    [-sin * rise, run, -cos * rise],
    [sin * run, rise, cos * run],
    [0.62 * Math.sin(yaw - 0.85), 0.785, 0.62 * Math.cos(yaw - 0.85)],
  ];
  const eye = add([x, y, z], back, DISTANCE);
  /** @type {(point: Vector) => Point} */
  const project = (point) => {
    const seen = add(point, eye, -1);
    const zoom = (scale * DISTANCE) / Math.max(-dot(seen, back), 1);
    return [left + zoom * dot(seen, right), top - zoom * dot(seen, up)];
  };
  /** The direction from the eye through a point of the canvas. @type {(point: Point) => Vector} */
  const ray = ([x, y]) => add(add(add([0, 0, 0], back, -DISTANCE), right, (x - left) / scale), up, (top - y) / scale);
  return { eye, lamp, scale, project, ray };
}

/** Eases from the view that it has to the one that is wanted. */
export class Camera {
  view = { ...INITIAL_VIEW };
  #wanted = { ...INITIAL_VIEW };
  /** Whether a finger has changed the view since the last `ease`. */
  #moved = false;

  /**
   * Asks for a view of something `wide` and `high` around `centre`, in a part of the canvas.
   * @param {Vector} centre
   * @param {number} wide
   * @param {number} high
   * @param {DOMRect} viewport
   * @param {number} lift How much more steeply than usual to look down.
   */
  frame([x, y, z], wide, high, viewport, lift = 0) {
    const scale = Math.min(viewport.width / wide, viewport.height / high);
    Object.assign(this.#wanted, {
      x,
      y,
      z,
      lift,
      scale,
      left: viewport.x + viewport.width / 2,
      top: viewport.y + viewport.height / 2,
    });
    if (!this.view.scale) this.view = { ...this.#wanted };
  }

  /** Follows a finger at once. @param {Point} pixels */
  drag([across, down]) {
    this.#wanted.yaw = this.view.yaw -= across / 110;
    this.#wanted.pitch = this.view.pitch = clamp(this.view.pitch + down / 300, 0.12, 0.7);
    this.#moved = true;
  }

  /** @param {number} quarters */
  turn(quarters) {
    this.#wanted.yaw += quarters * QUARTER;
  }

  /** Turns just far enough to show two sides of the tower. */
  showCorner() {
    const side = Math.floor(this.#wanted.yaw / QUARTER) * QUARTER;
    this.#wanted.yaw = clamp(this.#wanted.yaw, side + SQUARE_ON, side + QUARTER - SQUARE_ON);
  }

  /** Goes `share` of the way to the wanted view. Returns whether it has moved. @param {number} share */
  ease(share) {
    const now = this.view;
    let moved = this.#moved;
    for (const key of /** @type {(keyof View)[]} */ (Object.keys(now))) {
      const gap = this.#wanted[key] - now[key];
      if (Math.abs(gap) < (['scale', 'left', 'top'].includes(key) ? 0.2 : 0.004)) continue;
      now[key] += gap * share;
      moved = true;
    }
    this.#moved = false;
    return moved;
  }
}
