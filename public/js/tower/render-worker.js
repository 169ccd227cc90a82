// The worker that paints, so that a slow frame never delays a finger: a late touch would count as a jerk.

import { projection } from './camera.js';
import { Painter } from './paint.js';
import { paintShadow, paintTable } from './table.js';

/** @import { Box } from './boxes.js' */
/** @import { View } from './camera.js' */
/** @import { Point, Vector } from './vector.js' */
/**
 * Everything on show. The table is painted again only if it is `stale`.
 * @typedef {{ size: Point, ratio: number, view: View, stale: boolean, boxes: Box[], hovering: Box[], slots: Box[],
 *   aimed: number, chosen?: Box, cord?: [Vector, Point, number] }} RenderRequest
 */

/** Canvas pixels to a CSS pixel: the shadow's ratio, and the most for the other layers. */
const [SHADOW_RATIO, MAX_RATIO] = [0.25, 2];

/** The table, the shadow and the blocks. */
const layers = [0, 1, 2].flatMap(() => new OffscreenCanvas(1, 1).getContext('2d') ?? []);

/**
 * Answers with a bitmap of each layer that was painted. The page keeps its own canvases, since WebKit can leave
 * one that was handed to a worker blank until it is next painted.
 * @param {MessageEvent<RenderRequest>} event
 */
self.onmessage = ({ data }) => {
  paint(data);
  const bitmaps = layers.map(({ canvas }, index) => (index > 0 || data.stale ? canvas.transferToImageBitmap() : null));
  self.postMessage(bitmaps, { transfer: bitmaps.filter((bitmap) => bitmap !== null) });
};

/** @param {RenderRequest} request */
function paint({ size, ratio, view, stale, boxes, hovering, slots, aimed, chosen, cord }) {
  const [[table, shadow, blocks], seen] = [layers, projection(view)];
  if (stale) paintTable(clear(table, size, Math.min(ratio, MAX_RATIO)), seen);
  paintShadow(clear(shadow, size, SHADOW_RATIO), seen, [...boxes, ...hovering]);
  const painter = new Painter(clear(blocks, size, Math.min(ratio, MAX_RATIO)), seen);
  painter.blocks(boxes, chosen?.id);
  painter.slots(slots, aimed);
  painter.blocks(hovering);
  if (cord) painter.cord(...cord);
  else if (chosen) painter.arrows(chosen);
}

/** @param {OffscreenCanvasRenderingContext2D} context @param {Point} size @param {number} ratio */
function clear(context, size, ratio) {
  const [width, height] = size.map((length) => Math.ceil(length * ratio));
  const { canvas } = context;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(width / size[0], 0, 0, height / size[1], 0, 0);
  context.clearRect(0, 0, ...size);
  return context;
}
