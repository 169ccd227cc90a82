// Paints the blocks on a 2D canvas, back to front, and the marks that guide a finger.

import { ARROW, backToFront, faces } from './boxes.js';
import { trace } from './table.js';
import { add, clamp, dot, mean } from './vector.js';
import { woodTextures } from './wood.js';

/** @import { Box, Face } from './boxes.js' */
/** @import { Projection } from './camera.js' */
/** @import { Point, Vector } from './vector.js' */

const GOLD = '#ffc83d';
const CHOSEN = '#ffb400a6';
const INK = '#1f2430';
/** Where along a face its shade is measured. */
const PROBES = [0.03, 0.35, 0.65, 0.97];
/** Wood that is wholly in the shade of other blocks. */
const BURIED = ['#6d4c28', '#876236', '#664624'];

/** How much of the lamp the blocks above keep from a point, from 0 to 1. @type {(point: Vector, above: Box[]) => number} */
function cover(point, above) {
  let most = 0;
  for (const { centre, axes, half } of above) {
    const offset = add(point, centre, -1);
    const inside = Math.min(half[0] - Math.abs(dot(offset, axes[0])), half[2] - Math.abs(dot(offset, axes[2])));
    most = Math.max(most, clamp(0.8 + 5 * inside, 0, 1));
  }
  return most;
}

export class Painter {
  #context;
  #projection;

  /** @param {OffscreenCanvasRenderingContext2D} context @param {Projection} projection */
  constructor(context, projection) {
    this.#context = context;
    this.#projection = projection;
  }

  /** @param {Box[]} boxes @param {number} [chosen] */
  blocks(boxes, chosen) {
    const { eye, project } = this.#projection;
    const items = boxes.map((box) => {
      const seen = faces(box, eye).map((face) => ({ face, points: face.corners.map(project) }));
      const [xs, ys] = [0, 1].map((axis) => seen.flatMap(({ points }) => points.map((point) => point[axis])));
      return { box, seen, bounds: [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)] };
    });
    for (const { box, seen } of backToFront(items, eye)) {
      const [x, y, z] = box.centre;
      const above = boxes.filter(
        ({ centre }) => centre[1] > y + 0.15 && centre[1] < y + 0.75 && Math.hypot(centre[0] - x, centre[2] - z) < 1.8,
      );
      for (const { face, points } of seen) this.#face(box, face, points, above, box.id === chosen);
    }
  }

  /** The places on top where a block may go, and the one that it is over. @param {Box[]} slots @param {number} aimed */
  slots(slots, aimed) {
    const context = this.#context;
    for (const slot of slots) {
      const [floor] = faces(slot, add(slot.centre, slot.axes[1], -1));
      context.beginPath();
      trace(context, floor.corners.map(this.#projection.project));
      Object.assign(context, { fillStyle: slot.id === aimed ? CHOSEN : '#ffffff40', strokeStyle: INK, lineWidth: 1.5 });
      context.fill();
      context.setLineDash(slot.id === aimed ? [] : [5, 5]);
      context.stroke();
    }
    context.setLineDash([]);
  }

  /** The two ways that a block can slide. @param {Box} box */
  arrows({ centre, axes }) {
    const context = this.#context;
    context.beginPath();
    for (const direction of [-1, 1]) {
      const [from, tip] = [ARROW - 0.4, ARROW].map((out) =>
        this.#projection.project(add(centre, axes[0], direction * out)),
      );
      const angle = Math.atan2(tip[1] - from[1], tip[0] - from[0]);
      for (const [turn, length] of [
        [0, 20],
        [0.7, 11],
        [-0.7, 11],
      ]) {
        context.moveTo(...tip);
        context.lineTo(tip[0] - length * Math.cos(angle + turn), tip[1] - length * Math.sin(angle + turn));
      }
    }
    this.#outlined(GOLD, 4);
  }

  /**
   * A cord from the block to the finger, which thickens and reddens as the block resists.
   * @param {Vector} grip @param {Point} finger @param {number} strain From 0 to 1.
   */
  cord(grip, finger, strain) {
    this.#context.beginPath();
    this.#context.moveTo(...this.#projection.project(grip));
    this.#context.lineTo(...finger);
    this.#outlined(`hsl(${44 - 40 * strain} 100% 62%)`, 2 + 6 * strain);
  }

  /** Strokes the path so that it shows on wood, felt and table alike. @param {string} colour @param {number} width */
  #outlined(colour, width) {
    Object.assign(this.#context, { strokeStyle: INK, lineWidth: width + 3, lineCap: 'round' }).stroke();
    Object.assign(this.#context, { strokeStyle: colour, lineWidth: width }).stroke();
  }

  /** @param {Box} box @param {Face} face @param {Point[]} points @param {Box[]} above @param {boolean} chosen */
  #face(box, face, points, above, chosen) {
    const context = this.#context;
    const [start, end] = [0, 1].map((corner) => mean([face.corners[corner], face.corners[3 - corner]]));
    const covers = PROBES.map((share) => cover(add(add(start, add(end, start, -1), share), face.normal, 0.3), above));
    // Most faces are inside the tower, where little of them shows. Grain there would double the work.
    const buried = !chosen && covers.every((covered) => covered > 0.75);
    if (!buried) this.#grain(woodTextures(box.id)[face.axis === 0 ? 'end' : 'side'], points);

    context.beginPath();
    trace(context, points);
    context.fillStyle = chosen ? CHOSEN : buried ? BURIED[face.axis] : this.#shade(face, points, covers);
    context.fill();
    if (buried) return;
    context.strokeStyle = chosen ? INK : '#4a2a0c8c';
    context.lineWidth = chosen ? 2 : 0.75;
    context.lineJoin = chosen ? 'round' : 'bevel';
    context.stroke();
  }

  /**
   * A face's outline is in true perspective, but it is small enough for its picture to be merely sheared.
   * @param {OffscreenCanvas} image @param {Point[]} points
   */
  #grain(image, [a, b, c, d]) {
    const [along, across, middle] = [
      [0, 1].map((axis) => (b[axis] + c[axis] - a[axis] - d[axis]) / 2),
      [0, 1].map((axis) => (d[axis] + c[axis] - a[axis] - b[axis]) / 2),
      [0, 1].map((axis) => (a[axis] + b[axis] + c[axis] + d[axis]) / 4),
    ];
    this.#context.save();
    this.#context.transform(along[0], along[1], across[0], across[1], middle[0], middle[1]);
    this.#context.drawImage(image, -0.5, -0.5, 1, 1);
    this.#context.restore();
  }

  /** A face's shade: darker away from the lamp, and under other blocks. @param {Face} face @param {Point[]} points @param {number[]} covers */
  #shade({ normal }, points, covers) {
    const lit = clamp(0.52 + 0.72 * dot(normal, this.#projection.lamp), 0.5, 1);
    const shade = (/** @type {number} */ covered) => `rgba(48,22,4,${(1 - lit * (1 - 0.6 * covered)).toFixed(2)})`;
    if (Math.max(...covers) - Math.min(...covers) < 0.15) return shade(covers[1]);
    const gradient = this.#context.createLinearGradient(...points[0], ...points[1]);
    for (const [index, share] of PROBES.entries()) gradient.addColorStop(share, shade(covers[index]));
    return gradient;
  }
}
