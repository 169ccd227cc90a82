// The parts of a picture. Each is a block as wide as the picture, which knows its height before it is painted.

import { GOLD, INK, PALE } from './brush.js';

/** @typedef {import('./brush.js').Brush} Brush */
/** @typedef {import('./brush.js').Face} Face */
/** @typedef {{ face: Face, place: number, note: string, score: string }} Row */
/** @typedef {{ face: Face | null, title: string, note: string }} Award */
/** @typedef {{ height: number, paint: (top: number) => void }} Block */

export const WIDTH = 1080;
export const MIDDLE = WIDTH / 2;
const MARGIN = 60;
export const INNER = WIDTH - 2 * MARGIN;
export const SHADE = '#00000047';

/**
 * Centred lines. A long text is set smaller, and its lines are evened out.
 * @param {Brush} brush
 * @param {string} text
 * @param {import('./brush.js').Style} style
 * @returns {Block}
 */
export function words(brush, text, style) {
  const fitted = { ...style, size: brush.lines(text, INNER, style).length > 2 ? style.size * 0.66 : style.size };
  let lines = brush.lines(text, INNER, fitted);
  for (let width = INNER; width > INNER / 2; width -= 40) {
    const narrower = brush.lines(text, width, fitted);
    if (narrower.length === lines.length) lines = narrower;
  }
  const step = fitted.size * 1.2;
  return {
    height: lines.length * step,
    paint(top) {
      for (const [index, line] of lines.entries()) brush.write(line, MIDDLE, top + (index + 0.5) * step, INNER, fitted);
    },
  };
}

/**
 * A group portrait. The more people, the smaller they are.
 * @param {Brush} brush
 * @param {{ face: Face, hat?: 'crown' | 'cap' }[]} people
 * @param {boolean} named
 * @returns {Block}
 */
export function portrait(brush, people, named) {
  const lines = Math.ceil(people.length / (named ? 5 : 8));
  const across = Math.ceil(people.length / lines);
  const cell = Math.min(400, INNER / across);
  const size = Math.min(people.length > 1 ? 230 : 290, cell * 0.8);
  const [above, below] = [people.some(({ hat }) => hat) ? size * 0.46 : 10, named ? 66 : 10];
  const step = above + size + below;
  return {
    height: lines * step || 0,
    paint(top) {
      for (const [index, { face, hat }] of people.entries()) {
        const line = Math.floor(index / across);
        const inLine = Math.min(across, people.length - line * across);
        const [x, y] = [MIDDLE + ((index % across) - (inLine - 1) / 2) * cell, top + line * step + above + size / 2];
        brush.face(face, x, y, size, hat);
        if (named) brush.write(face.name, x, y + size / 2 + 40, cell - 16, { size: across > 3 ? 32 : 42 });
      }
    },
  };
}

/**
 * Those who share each of the first three places, best first.
 * @param {Row[]} rows
 */
export const steps = (rows) =>
  [1, 2, 3].map((place) => rows.filter((row) => row.place === place)).filter((step) => step.length > 0);

/** A step names up to this many people. */
export const NAMED_ON_A_STEP = 2;

/**
 * @param {Brush} brush
 * @param {Row[][]} steps
 * @param {boolean} crowned
 * @returns {Block}
 */
export function podium(brush, steps, crowned) {
  const isCrowded = steps.some((rows) => rows.length > NAMED_ON_A_STEP);
  const [height, width] = [680, INNER / (isCrowded ? steps.length : Math.max(2, steps.length))];
  const columns = [[0], [0.5, -0.5], [0, -1, 1]][steps.length - 1];
  return {
    height: steps.length > 0 ? height : 0,
    paint(top) {
      for (const [index, rows] of steps.entries()) {
        const { place, score } = rows[0];
        const [x, tall, isFirst] = [MIDDLE + columns[index] * width, [280, 200, 140][place - 1], place === 1];
        const y = top + height - tall;
        brush.panel([x - width / 2 + 6, y, width - 12, tall], [36, 36, 0, 0], isFirst ? GOLD : '#41466a');
        const colour = isFirst ? INK : '#fff';
        brush.write(score || `${place}`, x, y + tall / 2, width - 40, { size: 84, serif: true, colour });

        const names = rows.length > NAMED_ON_A_STEP ? [] : rows.map(({ face }) => face.name);
        for (const [line, name] of names.entries()) {
          brush.write(name, x, y - 36 - (names.length - 1 - line) * 48, width - 20, { size: 42 });
        }
        const fitting = Math.max(92, Math.min(164, width / rows.length - 24));
        const size = rows.length === 1 && isFirst ? 216 : fitting;
        const across = Math.floor(width / (size + 10));
        const shown = rows.slice(0, 2 * across);
        for (const [number, { face }] of shown.entries()) {
          const line = Math.floor(number / across);
          const left = x + ((number % across) - (Math.min(across, shown.length - line * across) - 1) / 2) * (size + 10);
          const middle = y - names.length * 48 - 24 - size / 2 - line * size * 1.5;
          brush.face(face, left, middle, size, isFirst && crowned ? 'crown' : undefined);
        }
      }
    },
  };
}

/**
 * A name or a title, and perhaps a note under it.
 * @param {Brush} brush
 * @param {[string, string]} texts
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} size
 */
function label(brush, [name, note], x, y, width, size) {
  brush.write(name, x, note ? y - size * 0.42 : y, width, { size, align: 'left' });
  if (note) brush.write(note, x, y + size * 0.58, width, { size: size * 0.72, align: 'left', colour: PALE });
}

/**
 * The places, in two columns for a large company.
 * @param {Brush} brush
 * @param {Row[]} rows
 * @param {string} ground The picture's darkest colour, which hides the rings behind them.
 * @returns {Block}
 */
export function standings(brush, rows, ground) {
  const columns = rows.length > 6 ? 2 : 1;
  const [down, width] = [Math.ceil(rows.length / columns), (INNER - 24) / columns];
  const [step, size, picture] = columns > 1 ? [88, 34, 68] : [108, 44, 86];
  const height = rows.length > 0 ? down * step + 36 : 0;
  const indent = rows.some(({ place }) => place > 0) ? size * 1.6 : 0;
  return {
    height,
    paint(top) {
      for (const colour of [ground, SHADE]) brush.panel([MARGIN, top, INNER, height], 44, colour);
      for (const [index, { face, place, note, score }] of rows.entries()) {
        const [left, y] = [MARGIN + 28 + Math.floor(index / down) * width, top + 18 + ((index % down) + 0.5) * step];
        if (place > 0) brush.write(`${place}`, left + size * 0.65, y, indent, { size, serif: true, colour: GOLD });
        brush.face(face, left + indent + picture / 2, y, picture);
        const [start, end] = [left + indent + picture + 20, left + width - 44];
        brush.write(score, end, y, width / 3, { size, align: 'right' });
        label(
          brush,
          [face.name, note],
          start,
          y,
          end - start - (score ? brush.widthOf(score, { size }) + 14 : 0),
          size,
        );
      }
    },
  };
}

/**
 * The titles. A card grows to name all who hold one.
 * @param {Brush} brush
 * @param {Award[]} awards
 * @returns {Block}
 */
export function cards(brush, awards) {
  const [size, step, least, gap] = [42, 50, 132, 16];
  const all = awards.map(({ face, title, note }) => {
    const indent = face ? 140 : 40;
    const width = INNER - indent - 32;
    const lines = brush.widthOf(title, { size }) * 0.85 > width ? brush.lines(title, width, { size }) : [title];
    return { face, note, indent, width, lines, tall: least + (lines.length - 1) * step };
  });
  return {
    height: Math.max(0, all.reduce((sum, { tall }) => sum + tall + gap, 0) - gap),
    paint(top) {
      let y = top;
      for (const { face, note, indent, width, lines, tall } of all) {
        brush.panel([MARGIN, y, INNER, tall], 40, '#ffffff1c');
        if (face) brush.face(face, MARGIN + 72, y + tall / 2, 92);
        for (const [index, line] of lines.entries()) {
          const middle = y + least / 2 + index * step - (note ? size * 0.42 : 0);
          brush.write(line, MARGIN + indent, middle, width, { size, align: 'left' });
        }
        const small = y + tall - least / 2 + size * 0.58;
        if (note) brush.write(note, MARGIN + indent, small, width, { size: size * 0.72, align: 'left', colour: PALE });
        y += tall + gap;
      }
    },
  };
}
