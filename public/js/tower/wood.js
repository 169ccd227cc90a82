// Beech textures, generated from a seed: long grain for a block's sides, and rings for its ends.

import { hash } from './vector.js';

/** Pixels along and across a texture. */
const SIDE = [192, 56];
const END = [64, 40];
const KINDS = 11;

/** Smooth noise in 0 to 1. @type {(x: number, y: number) => number} */
function noise(x, y) {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [u, v] = [x - column, y - row].map((part) => part * part * (3 - 2 * part));
  const along = (/** @type {number} */ row) => hash(column + 57 * row) * (1 - u) + hash(column + 1 + 57 * row) * u;
  return along(row) * (1 - v) + along(row + 1) * v;
}

/** A year's growth darkens slowly, and ends sharply. @type {(years: number) => number} */
const ring = (years) => Math.min((years % 1) ** 2.5, 7 * (1 - (years % 1)));

/**
 * @param {number[]} size
 * @param {(u: number, v: number) => number} darkness From 0 to 1, at a place from 0 to 1 each way.
 */
function texture([width, height], darkness) {
  const image = new ImageData(width, height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      // The edges are sanded round.
      const edge = Math.min(x, y, width - 1 - x, height - 1 - y);
      const dark = darkness(x / width, y / height) + 0.22 * Math.max(0, 1 - edge / 3);
      image.data.set([250 - 72 * dark, 219 - 104 * dark, 168 - 112 * dark, 255], at);
    }
  }
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

/** @param {number} kind */
function generate(kind) {
  const [tone, years, heart, shift] = [0.42 * hash(kind), 3 + 3 * hash(kind + 20), hash(kind + 40), 9 * kind];
  const side = texture(SIDE, (u, v) => {
    const radius = Math.hypot(v - 1.6 * heart + 0.3, 0.25 + 0.3 * u) + 0.2 * noise(2.2 * u + shift, 1.6 * v);
    return tone + 0.4 * ring(radius * years) + 0.16 * noise(7 * u + shift, 36 * v) - 0.05;
  });
  const end = texture(END, (u, v) => {
    const radius = Math.hypot(1.6 * (u - 1.6 * heart + 0.3), v + 0.35) + 0.06 * noise(4 * u + shift, 3 * v);
    return tone + 0.17 + 0.42 * ring(radius * years) + 0.14 * noise(40 * u + shift, 26 * v);
  });
  return { side, end };
}

/** @type {ReturnType<typeof generate>[]} */
const cache = [];

/** The pictures of a block's sides and ends. @param {number} block */
export function woodTextures(block) {
  const kind = Math.floor(hash(block + 0.5) * KINDS);
  cache[kind] ??= generate(kind);
  return cache[kind];
}
