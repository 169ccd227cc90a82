// The blocks as boxes: their faces, which is in front of which, and which is under a finger.

import { add, dot } from './vector.js';

/** @import { Vector } from './vector.js' */
/** @typedef {{ id: number, centre: Vector, axes: Vector[], half: Vector }} Box Its axes are length, height, width. */
/** @typedef {{ axis: number, normal: Vector, corners: Vector[] }} Face The first edge is its longer one. */

/** A block's size, as in `app/workers/physics/src/layout.rs`. */
export const [LENGTH, HEIGHT, WIDTH] = [1.5, 0.3, 0.485];
/** How far a chosen block's arrows reach from its centre. */
export const ARROW = 1.55;
/** A packed pose is whole numbers of this. */
const POSE_UNIT = 1e-5;
/** Blocks that touch sink into each other by less than this. */
const SINKING = 0.03;

/** One pose of a packed list: a centre and a quaternion. @type {(poses: number[], index: number) => number[]} */
export const poseAt = (poses, index) => poses.slice(7 * index, 7 * index + 7).map((part) => part * POSE_UNIT);

/** @type {(id: number, pose: number[], thinness?: number) => Box} */
export function box(id, [cx, cy, cz, x, y, z, w], thinness = 0) {
  const s = 2 / (x * x + y * y + z * z + w * w);
  return {
    id,
    centre: [cx, cy, cz],
    axes: [
      [1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)],
      [s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)],
      [s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y)],
    ],
    half: [LENGTH / 2, (HEIGHT / 2) * (1 - thinness / 1000), WIDTH / 2],
  };
}

/** A box moved down so that its centre is where its floor was. @type {(box: Box) => Box} */
export const floorOf = (box) => ({ ...box, centre: add(box.centre, box.axes[1], -box.half[1]) });

/** The faces that can be seen from a point. @type {(box: Box, from: Vector) => Face[]} */
export function faces({ centre, axes, half }, from) {
  return axes.flatMap((direction, axis) => {
    const offset = dot(add(from, centre, -1), direction);
    if (Math.abs(offset) <= half[axis]) return [];
    const normal = add([0, 0, 0], direction, Math.sign(offset));
    const [middle, u, v] = [add(centre, normal, half[axis]), axis === 0 ? 2 : 0, axis === 1 ? 2 : 1];
    /** @type {(a: number, b: number) => Vector} */
    const corner = (a, b) => add(add(middle, axes[u], a * half[u]), axes[v], b * half[v]);
    return [{ axis, normal, corners: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)] }];
  });
}

/** The nearest box along a ray. @type {(boxes: Box[], from: Vector, ray: Vector) => Box | undefined} */
export function pick(boxes, from, ray) {
  let [nearest, found] = [Infinity, /** @type {Box | undefined} */ (undefined)];
  for (const box of boxes) {
    let [enters, leaves] = [0, Infinity];
    for (const [axis, direction] of box.axes.entries()) {
      // The box is taken a little over size, so that a tap on a joint hits something.
      const [at, speed, half] = [dot(add(from, box.centre, -1), direction), dot(ray, direction), box.half[axis] + 0.01];
      enters = Math.max(enters, Math.min((-half - at) / speed, (half - at) / speed));
      leaves = Math.min(leaves, Math.max((-half - at) / speed, (half - at) / speed));
    }
    if (enters <= leaves && enters < nearest) [nearest, found] = [enters, box];
  }
  return found;
}

/**
 * Boxes in an order to paint them in: each after all that it may hide.
 * @template {{ box: Box, bounds: number[] }} T `bounds` is left, top, right and bottom on the screen.
 * @param {T[]} items
 * @param {Vector} eye
 */
export function backToFront(items, eye) {
  const behind = items.map(() => /** @type {number[]} */ ([]));
  for (const [i, { box, bounds: a }] of items.entries()) {
    for (let j = 0; j < i; j++) {
      const b = items[j].bounds;
      const order = a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3] ? nearer(box, items[j].box, eye) : 0;
      if (order > 0) behind[i].push(j);
      if (order < 0) behind[j].push(i);
    }
  }
  const [sorted, seen] = [/** @type {T[]} */ ([]), new Set()];
  const visit = (/** @type {number} */ index) => {
    if (seen.has(index)) return;
    seen.add(index);
    behind[index].forEach(visit);
    sorted.push(items[index]);
  };
  for (const index of items.keys()) visit(index);
  return sorted;
}

/** How far a box reaches from its centre in a direction. @type {(box: Box, direction: Vector) => number} */
const reach = ({ axes, half }, direction) =>
  Math.abs(dot(axes[0], direction)) * half[0] +
  Math.abs(dot(axes[1], direction)) * half[1] +
  Math.abs(dot(axes[2], direction)) * half[2];

/**
 * 1 if `a` may hide `b`, −1 if `b` may hide `a`, and 0 if neither can. Of two boxes with a plane
 * between them, only the one on the eye's side can hide the other.
 * @type {(a: Box, b: Box, eye: Vector) => number}
 */
function nearer(a, b, eye) {
  const [apart, sight] = [add(a.centre, b.centre, -1), add(eye, b.centre, -1)];
  let [verdict, guess, widest] = [0, 0, -Infinity];
  for (let axis = 0; axis < 6; axis++) {
    const direction = axis < 3 ? a.axes[axis] : b.axes[axis - 3];
    const [along, edge] = [dot(apart, direction), reach(b, direction)];
    const gap = Math.abs(along) - edge - reach(a, direction);
    const side = dot(sight, direction) * Math.sign(along) > edge + gap / 2 ? 1 : -1;
    if (gap > widest) [widest, guess] = [gap, side];
    if (gap < -SINKING) continue;
    if (verdict === -side) return 0;
    verdict = side;
  }
  // Two boxes that cross edge to edge have no face between them.
  return verdict || guess;
}
