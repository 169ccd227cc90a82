// The table, and the shadow that the blocks throw on it.

import { faces } from './boxes.js';
import { add, hash } from './vector.js';

/** @import { Box } from './boxes.js' */
/** @import { Projection } from './camera.js' */
/** @import { Point, Vector } from './vector.js' */

const RADIUS = 12;
const PLANK = 2.4;

/** Adds a closed shape to the path. @type {(context: OffscreenCanvasRenderingContext2D, points: Point[]) => void} */
export function trace(context, points) {
  context.moveTo(...points[0]);
  for (let index = 1; index < points.length; index++) context.lineTo(...points[index]);
  context.closePath();
}

/** A round table of walnut planks. @type {(context: OffscreenCanvasRenderingContext2D, projection: Projection) => void} */
export function paintTable(context, { project, scale }) {
  /** @type {(y: number) => Point[]} */
  const rim = (y) =>
    Array.from({ length: 72 }, (_, step) => (step * Math.PI) / 36).map((angle) =>
      project([RADIUS * Math.cos(angle), y, RADIUS * Math.sin(angle)]),
    );
  /** @type {(points: Point[], style: string | CanvasGradient) => void} */
  const fill = (points, style) => {
    context.beginPath();
    trace(context, points);
    context.fillStyle = style;
    context.fill();
  };
  /** Where the rim is, at `z` across the planks. @type {(z: number) => number} */
  const chord = (z) => Math.sqrt(Math.max(RADIUS ** 2 - z ** 2, 0));
  /** @type {(z: number, wave: number) => void} */
  const line = (z, wave) => {
    for (let step = 0; step <= 16; step++) {
      const x = chord(z) * (step / 8 - 1);
      context[step ? 'lineTo' : 'moveTo'](...project([x, 0, z + wave * Math.sin(0.55 * x + 2.5 * z)]));
    }
  };

  fill(rim(-0.5), '#2a170c');
  for (let plank = 0; plank < (2 * RADIUS) / PLANK; plank++) {
    const edges = Array.from({ length: 9 }, (_, step) => (plank + step / 8) * PLANK - RADIUS);
    const ends = (/** @type {number} */ side) => edges.map((z) => project([side * chord(z), 0, z]));
    fill([...ends(1), ...ends(-1).reverse()], `hsl(24 46% ${24 + 5 * hash(plank)}%)`);
    context.beginPath();
    for (const z of edges.slice(1, -1)) line(z + 0.25 * (hash(z) - 0.5), 0.12 * hash(z + 1));
    Object.assign(context, { strokeStyle: '#2a150836', lineWidth: 1 });
    context.stroke();
    context.beginPath();
    line(edges[0], 0);
    Object.assign(context, { strokeStyle: '#22110699', lineWidth: 1.5 });
    context.stroke();
  }
  const [x, y] = project([0, 0, 0]);
  const pool = context.createRadialGradient(x, y, 0, x, y, 6.5 * scale);
  pool.addColorStop(0, '#ffc47840');
  pool.addColorStop(0.45, '#a8622414');
  pool.addColorStop(1, '#140a0473');
  fill(rim(0), pool);
  Object.assign(context, { strokeStyle: '#c8925a66', lineWidth: 1.5 });
  context.stroke();
}

/**
 * The blocks' shadow. Its canvas is coarse, and stretching it softens the edges.
 * @type {(context: OffscreenCanvasRenderingContext2D, projection: Projection, boxes: Box[]) => void}
 */
export function paintShadow(context, { project, lamp, scale }, boxes) {
  /** @type {(light: Vector, box: Box) => void} */
  const cast = (light, box) => {
    for (const { corners } of faces(box, add(box.centre, light, 1000))) {
      context.beginPath();
      trace(
        context,
        corners.map((corner) => project(add(corner, light, -corner[1] / light[1]))),
      );
      context.fill();
      context.stroke();
    }
  };
  // The shadows are painted solid, so that overlaps are no darker, and then faded as one.
  Object.assign(context, { fillStyle: '#100702', strokeStyle: '#100702', lineWidth: 2, lineJoin: 'bevel' });
  for (const box of boxes) cast(lamp, box);
  Object.assign(context, { globalCompositeOperation: 'destination-out', fillStyle: '#0000008c' });
  context.fillRect(0, 0, 1e4, 1e4);
  // The shadow is darkest where wood meets the table.
  Object.assign(context, { globalCompositeOperation: 'source-over', strokeStyle: '#10070247', lineWidth: scale / 7 });
  for (const box of boxes.filter(({ centre }) => centre[1] < 0.2)) cast([0, 1, 0], box);
}
