// The blocks that show drawings: one on its own, or a game's gallery.

import { INNER, MIDDLE, SHADE } from './blocks.js';
import { INK, PALE } from './brush.js';

/** @typedef {import('./brush.js').Brush} Brush */
/** @typedef {import('./blocks.js').Block} Block */
/** @typedef {[number, [number, number][]][]} Lines Each is a pencil's number, and points from 0 to 1,000. */

/** The drawing pad's pencils. */
const PENCILS = [INK, '#d8323a', '#2470d6', '#259a4a'];

/**
 * @param {Brush} brush
 * @param {Lines} lines
 * @returns {Block}
 */
export function sheet(brush, lines) {
  const side = 880;
  return { height: side + 50, paint: (top) => tapeUp(brush, lines, [MIDDLE, top + 25 + side / 2], side, -0.02) };
}

/**
 * The more drawings, the smaller they are, so that the picture stays within a phone's limit for a canvas.
 * @param {Brush} brush
 * @param {[Lines, string, string][]} drawings Each with its word, and who drew it.
 * @returns {Block}
 */
export function gallery(brush, drawings) {
  const across = Math.max(Math.min(drawings.length, 2), Math.ceil(Math.sqrt(drawings.length / 1.5)));
  const cell = INNER / across;
  const [side, size] = [cell * 0.88, Math.min(64, cell / 9)];
  const step = cell + 2.6 * size;
  return {
    height: Math.ceil(drawings.length / across) * step,
    paint(top) {
      for (const [index, [lines, word, artist]] of drawings.entries()) {
        const row = Math.floor(index / across);
        const inRow = Math.min(across, drawings.length - row * across);
        const [x, y] = [MIDDLE + ((index % across) - (inRow - 1) / 2) * cell, top + row * step];
        tapeUp(brush, lines, [x, y + cell / 2], side, index % 2 ? 0.02 : -0.02);
        brush.write(word, x, y + cell + 0.4 * size, side, { size, serif: true });
        brush.write(artist, x, y + cell + 1.5 * size, side, { size: size * 0.7, colour: PALE });
      }
    },
  };
}

/**
 * A drawing on its sheet, taped up a little askew.
 * @param {Brush} brush
 * @param {Lines} lines
 * @param {[number, number]} middle
 * @param {number} side
 * @param {number} tilt In radians.
 */
function tapeUp(brush, lines, middle, side, tilt) {
  const { context } = brush;
  context.save();
  context.translate(...middle);
  context.rotate(tilt);
  context.scale(side / 1040, side / 1040);
  context.translate(-500, -500);
  brush.panel([-12, -4, 1040, 1040], 28, SHADE);
  brush.panel([-20, -20, 1040, 1040], 28, '#fff');
  brush.panel([390, -52, 220, 58], 6, '#f2b63de0');
  Object.assign(context, { lineWidth: 14, lineCap: 'round', lineJoin: 'round' });
  for (const [pencil, points] of lines.filter(([, points]) => points.length > 0)) {
    context.strokeStyle = PENCILS[pencil] ?? INK;
    // A canvas drops a line of no length, which is how a dot is kept.
    brush.disc(...points[0], 14, context.strokeStyle);
    context.beginPath();
    for (const point of points) context.lineTo(...point);
    context.stroke();
  }
  context.restore();
}
