// Arithmetic in space, where y is up, and on the screen.

/** @typedef {[number, number, number]} Vector */
/** @typedef {[number, number]} Point */

/** `a` plus `times` of `b`. @type {(a: Vector, b: Vector, times?: number) => Vector} */
export const add = (a, b, times = 1) => [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(vectors: Vector[]) => Vector} */
export const mean = (vectors) => vectors.reduce((sum, vector) => add(sum, vector, 1 / vectors.length), [0, 0, 0]);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(from: Point, to: Point) => Point} */
export const between = (from, to) => [to[0] - from[0], to[1] - from[1]];

/** How far a point is from a stretch of line. @type {(point: Point, from: Point, to: Point) => number} */
export function distance(point, from, to) {
  const [[x, y], [dx, dy]] = [between(from, point), between(from, to)];
  const share = clamp((x * dx + y * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(x - share * dx, y - share * dy);
}

/** A pseudo-random number in 0 to 1, the same for the same seed, so that wood keeps its grain. @type {(seed: number) => number} */
export const hash = (seed) => Math.abs(Math.sin(seed * 12.9898 + 4.1) * 43758.5453) % 1;
