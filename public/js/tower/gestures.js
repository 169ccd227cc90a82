// What a finger means on the scene: turning the view, testing a block, pulling it, or laying it.

import { ARROW, floorOf, pick } from './boxes.js';
import { add, between, clamp, distance, dot } from './vector.js';

/** @import { Box } from './boxes.js' */
/** @import { Gesture } from './pointer.js' */
/** @import { Physics } from './physics.js' */
/** @import { Scene } from './scene.js' */
/** @import { Point } from './vector.js' */
/** @import { SceneEvent } from 'tower-messages' */
/** @typedef {(event: SceneEvent) => void} Report */

/** A block is thinner than a finger, so one that is chosen can be taken from this far away, or half as far over another. */
const REACH = 22;
/** The least that a finger travels for one unit, so that a small screen doesn't make a pull twitchy. */
const LEAST_TRAVEL = 70;
/** A finger may wander this far off a block's line with no effect; beyond that it pulls sideways. */
const [WANDER, SIDEWAYS_TRAVEL] = [24, 250];

/** The end of a block that faces the eye: 1 or −1. @type {(scene: Scene, box: Box) => number} */
export const nearEnd = ({ projection }, { centre, axes }) =>
  dot(add(projection.eye, centre, -1), axes[0]) < 0 ? -1 : 1;

/** Where on the canvas a box's line is, `out` from its centre. @type {(scene: Scene, box: Box, out: number) => Point} */
export const along = ({ projection }, { centre, axes }, out) => projection.project(add(centre, axes[0], out));

/** @type {(scene: Scene, physics: Physics, report: Report, at: Point) => Gesture} */
export function gestureAt(scene, physics, report, at) {
  const { projection, turn } = scene;
  if (!scene.frame) return {};
  const under = (/** @type {Box[]} */ boxes) => pick(boxes, projection.eye, projection.ray(at));
  /** @type {(box: Box, out: number, reach?: number) => boolean} */
  const isNear = (box, out, reach = REACH) => distance(at, along(scene, box, -out), along(scene, box, out)) < reach;

  if (turn.mode === 'Hold') {
    const held = under(scene.hovering());
    if (held || scene.slots().some((slot) => isNear(floorOf(slot), slot.half[0])))
      return layGesture(scene, report, at, held);
  }
  if (turn.mode !== 'Choose') return rotateGesture(scene, at);
  const [touched, chosen] = [under(scene.boxes), scene.boxes.find(({ id }) => id === turn.chosen)];
  const block = chosen && isNear(chosen, ARROW, touched ? REACH / 2 : REACH) ? chosen : touched;
  const tap = () => touched && report({ Tapped: touched.id });
  if (!block) return rotateGesture(scene, at);
  // The app answers a tap on a barred block with the reason.
  if (turn.barred.includes(block.id)) return { tap, begin: tap };
  return { ...pullGesture(scene, physics, report, at, block), tap };
}

/** @type {(scene: Scene, from: Point) => Gesture} */
function rotateGesture(scene, from) {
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
function pullGesture(scene, physics, report, from, box) {
  const middle = along(scene, box, 0);
  const line = between(middle, along(scene, box, 1));
  const side = between(middle, scene.projection.project(add(box.centre, box.axes[2])));
  const unit = Math.hypot(...line);
  /** How far a shift goes along the block's line, and off it. @type {(shift: Point) => Point} */
  const split = ([x, y]) => [(x * line[0] + y * line[1]) / unit, (y * line[0] - x * line[1]) / unit];
  return {
    begin() {
      report('Grabbed');
      if (box.id !== scene.turn.chosen) report({ Selected: box.id });
      physics.send({ Grab: box.id });
    },
    move(at) {
      const [on, off] = split(between(from, at));
      const sideways = ((off - clamp(off, -WANDER, WANDER)) * Math.sign(split(side)[1])) / SIDEWAYS_TRAVEL;
      physics.send({ Drag: { along: on / Math.max(unit, LEAST_TRAVEL), across: sideways } });
      scene.pull = { at, direction: on < 0 ? -1 : 1 };
    },
    end() {
      physics.send('Release');
      scene.pull = undefined;
      scene.repaint();
    },
  };
}

/**
 * A block can't be taken off again, so only a tap lays it. A finger that moves carries the block from slot to slot
 * if it has hold of it, and otherwise turns the table.
 * @type {(scene: Scene, report: Report, from: Point, held?: Box) => Gesture}
 */
function layGesture(scene, report, from, held) {
  const slots = scene.slots().map(floorOf);
  const current = slots.find(({ id }) => id === scene.turn.slot);
  // A finger on the block itself aims with the slot that is under it.
  const offset = held && current ? between(from, along(scene, current, 0)) : [0, 0];
  const nearest = (/** @type {Point} */ [x, y]) => {
    const far = (/** @type {Box} */ slot) =>
      distance([x + offset[0], y + offset[1]], along(scene, slot, -0.6), along(scene, slot, 0.6));
    return slots.reduce((best, slot) => (far(slot) < far(best) ? slot : best)).id;
  };
  const tap = () => report({ Lay: nearest(from) });
  return held ? { tap, move: (at) => report({ Aimed: nearest(at) }) } : { ...rotateGesture(scene, from), tap };
}
