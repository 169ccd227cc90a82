// What a finger means on the scene: turning the view, testing a block, pulling it, or laying it.

import { ARROW, floorOf, pick } from './boxes.js';
import { add, between, clamp, distance, dot } from './vector.js';

/** @import { Box } from './boxes.js' */
/** @import { Gesture } from './finger.js' */
/** @import { Physics } from './physics.js' */
/** @import { Scene } from './scene.js' */
/** @import { Point } from './vector.js' */
/** @typedef {(report: unknown) => void} Report */

/** A block is thinner than a finger, so one that is chosen can be taken from this far away. */
const REACH = 22;
/** The least that a finger travels for one unit, so that a small screen doesn't make a pull twitchy. */
const LEAST_TRAVEL = 70;
/** A finger may wander this far off a block's line for nothing; beyond that it pulls sideways. */
const [WANDER, SIDEWAYS_TRAVEL] = [24, 250];

/** The end of a block that faces the eye: 1 or −1. @type {(scene: Scene, box: Box) => number} */
export const nearEnd = ({ lens }, { centre, axes }) => (dot(add(lens.eye, centre, -1), axes[0]) < 0 ? -1 : 1);

/** Where on the canvas a box's line is, `out` from its centre. @type {(scene: Scene, box: Box, out: number) => Point} */
export const along = ({ lens }, { centre, axes }, out) => lens.project(add(centre, axes[0], out));

/** @type {(scene: Scene, physics: Physics, report: Report, at: Point) => Gesture} */
export function gestureAt(scene, physics, report, at) {
  const { lens, turn } = scene;
  if (!scene.frame) return {};
  const under = (/** @type {Box[]} */ boxes) => pick(boxes, lens.eye, lens.ray(at));
  /** @type {(box: Box, out: number) => boolean} */
  const isNear = (box, out) => distance(at, along(scene, box, -out), along(scene, box, out)) < REACH;

  if (turn.mode === 'Hold') {
    const inHand = under(scene.hovering());
    if (inHand || scene.slots().some((slot) => isNear(floorOf(slot), slot.half[0])))
      return laying(scene, report, at, inHand);
  }
  if (turn.mode !== 'Choose') return turning(scene, at);
  const [touched, chosen] = [under(scene.boxes), scene.boxes.find(({ id }) => id === turn.chosen)];
  const pulls = chosen && (touched === chosen || isNear(chosen, ARROW));
  const tap = () => touched && report({ Tapped: touched.id });
  return { ...(pulls ? pulling(scene, physics, report, at, chosen) : turning(scene, at)), tap };
}

/** @type {(scene: Scene, from: Point) => Gesture} */
function turning(scene, from) {
  let last = from;
  return {
    move(at) {
      scene.camera.drag(between(last, at));
      last = at;
      scene.repaint();
    },
  };
}

/** @type {(scene: Scene, physics: Physics, report: Report, from: Point, box: Box) => Gesture} */
function pulling(scene, physics, report, from, box) {
  const middle = along(scene, box, 0);
  const line = between(middle, along(scene, box, 1));
  const side = between(middle, scene.lens.project(add(box.centre, box.axes[2])));
  const unit = Math.hypot(...line);
  /** How far a shift goes along the block's line, and off it. @type {(shift: Point) => Point} */
  const split = ([x, y]) => [(x * line[0] + y * line[1]) / unit, (y * line[0] - x * line[1]) / unit];
  return {
    begin() {
      physics.order('grab', box.id);
      report('Grabbed');
    },
    move(at) {
      const [on, off] = split(between(from, at));
      const sideways = ((off - clamp(off, -WANDER, WANDER)) * Math.sign(split(side)[1])) / SIDEWAYS_TRAVEL;
      physics.order('drag', on / Math.max(unit, LEAST_TRAVEL), sideways);
      scene.pull = { at, way: on < 0 ? -1 : 1 };
    },
    end() {
      physics.order('release');
      scene.pull = undefined;
      scene.repaint();
    },
  };
}

/**
 * A block can't be taken off again, so only a tap lays it. A finger that moves carries the block from slot to slot
 * if it has hold of it, and otherwise turns the table.
 * @type {(scene: Scene, report: Report, from: Point, inHand?: Box) => Gesture}
 */
function laying(scene, report, from, inHand) {
  const slots = scene.slots().map(floorOf);
  const current = slots.find(({ id }) => id === scene.turn.slot);
  // A finger on the block itself aims with the slot that is under it.
  const offset = inHand && current ? between(from, along(scene, current, 0)) : [0, 0];
  const nearest = (/** @type {Point} */ [x, y]) => {
    const far = (/** @type {Box} */ slot) =>
      distance([x + offset[0], y + offset[1]], along(scene, slot, -0.6), along(scene, slot, 0.6));
    return slots.reduce((best, slot) => (far(slot) < far(best) ? slot : best)).id;
  };
  const tap = () => report({ Lay: nearest(from) });
  return inHand ? { tap, move: (at) => report({ Aimed: nearest(at) }) } : { ...turning(scene, from), tap };
}
