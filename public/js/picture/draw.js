// Draws a result, a podium, a drawing or a gallery, from the data that `app/src/ui/share.rs` describes.

import { cards, MIDDLE, NAMED_ON_A_STEP, podium, portrait, standings, steps, WIDTH, words } from './blocks.js';
import { Brush, font, GOLD, PALE, ROBOT } from './brush.js';
import { gallery, sheet } from './sheets.js';

/** @typedef {import('./brush.js').Face} Face */
/** @typedef {import('./blocks.js').Block} Block */
/** @typedef {import('./sheets.js').Lines} Lines */
/**
 * @typedef {object} Picture
 * @property {string} title
 * @property {string} headline
 * @property {string} caption
 * @property {{ podium: { crowned: boolean } } | { result: [Face[], Face[]] } | { drawing: Lines } | { gallery: [Lines, string, string][] }} scene
 * @property {import('./blocks.js').Row[]} rows
 * @property {import('./blocks.js').Award[]} awards
 */

const ICON = 'icons/icon.svg';
/** From the edge to the middle, as `--felt-deep`, `--felt` and `--felt-light` are. */
const NIGHT = ['#171a2b', '#20243c', '#2a2f4d'];
const CONFETTI = [GOLD, '#f2b8b5', '#9db8d9', '#a9cf9f', '#fffdf8'];
const [TOP, GAP, FOOT] = [64, 36, 170];

/**
 * @param {Picture} picture
 * @returns {Promise<Blob>} A PNG.
 */
export async function draw(picture) {
  const { scene, rows, awards } = picture;
  const ground = 'podium' in scene ? NIGHT : felt();
  const faces = [...rows, ...awards].flatMap(({ face }) => face?.image ?? []);
  const [images] = await Promise.all([loadImages([ICON, ROBOT, ...faces]), loadFonts()]);
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d');
  if (!context) throw new Error('no canvas');
  const brush = new Brush(context, images);

  const title = words(brush, picture.title, { size: 56, serif: true });
  const blocks = layOut(brush, picture, ground[0]).filter(({ height }) => height > 0);
  const needed = blocks.reduce((sum, { height }) => sum + GAP + height, TOP + title.height + FOOT);
  const height = Math.max(WIDTH, Math.ceil(needed));
  Object.assign(canvas, { width: WIDTH, height });

  // Flat colours keep the file a tenth of the size that a gradient would make it.
  brush.panel([0, 0, WIDTH, height], 0, ground[0]);
  brush.disc(MIDDLE, 440, 1240, ground[1]);
  brush.disc(MIDDLE, 440, 860, ground[2]);
  if ('podium' in scene ? scene.podium.crowned : 'result' in scene && scene.result[0].length > 0) confetti(brush);
  title.paint(TOP);
  let top = TOP + title.height + GAP + (height - needed) / 2;
  for (const block of blocks) {
    block.paint(top);
    top += block.height + GAP;
  }
  sign(brush, height - FOOT / 2);

  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('no PNG')))));
}

/**
 * @param {Brush} brush
 * @param {Picture} picture
 * @param {string} ground
 * @returns {Block[]}
 */
function layOut(brush, { scene, rows, awards, headline, caption }, ground) {
  const texts = [words(brush, headline, { size: 80, serif: true }), words(brush, caption, { size: 40, colour: PALE })];
  if ('podium' in scene) {
    const named = steps(rows).filter((step) => step.length <= NAMED_ON_A_STEP);
    const others = rows.filter((row) => !named.flat().includes(row));
    return [
      podium(brush, steps(rows), scene.podium.crowned),
      ...texts,
      standings(brush, others, ground),
      cards(brush, awards),
    ];
  }
  if ('drawing' in scene) return [sheet(brush, scene.drawing), ...texts, cards(brush, awards)];
  if ('gallery' in scene) return [...texts, gallery(brush, scene.gallery)];

  const [winners, losers] = scene.result;
  /** @type {Parameters<typeof portrait>[1]} */
  const people = [
    ...winners.map((face) => ({ face, hat: /** @type {const} */ ('crown') })),
    ...losers.map((face) => ({ face, hat: /** @type {const} */ ('cap') })),
  ];
  if (people.length > 0) return [portrait(brush, people, people.length <= 5), ...texts, standings(brush, rows, ground)];
  // With nothing to count, it is a group portrait.
  const isBare = rows.every(({ place, note }) => !place && !note);
  return isBare
    ? [portrait(brush, rows, true), ...texts]
    : [portrait(brush, rows, false), ...texts, standings(brush, rows, ground)];
}

/** The colours of the game's table that is on show. */
function felt() {
  const style = getComputedStyle(document.querySelector('[data-screen]') ?? document.documentElement);
  return ['--felt-deep', '--felt', '--felt-light'].map((name) => style.getPropertyValue(name).trim());
}

/**
 * A picture that is missing leaves its place empty.
 * @param {string[]} addresses
 */
async function loadImages(addresses) {
  /** @type {Map<string, HTMLImageElement>} */
  const images = new Map();
  const load = async (/** @type {string} */ src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    images.set(src, image);
  };
  await Promise.allSettled([...new Set(addresses)].map(load));
  return images;
}

/** A canvas doesn't wait for a font, and each alphabet is a file of its own. */
function loadFonts() {
  return Promise.allSettled([true, false].map((serif) => document.fonts.load(font({ size: 40, serif }), 'AЯ')));
}

/**
 * Scraps down both margins, clear of the words.
 * @param {Brush} brush
 */
function confetti(brush) {
  const { context } = brush;
  for (let scrap = 0; scrap < 22; scrap++) {
    const inset = 14 + ((scrap * 29) % 40);
    context.save();
    context.translate(scrap % 2 ? inset : WIDTH - inset, 30 + scrap * 30 + ((scrap * 53) % 37));
    context.rotate(scrap * 1.9);
    brush.panel([-12, -6, scrap % 3 ? 24 : 12, 12], scrap % 3 ? 3 : 6, CONFETTI[scrap % CONFETTI.length]);
    context.restore();
  }
}

/**
 * The app's icon and name, which is the page's title.
 * @param {Brush} brush
 * @param {number} y
 */
function sign(brush, y) {
  const style = { size: 44, serif: true, align: /** @type {const} */ ('left') };
  const left = MIDDLE - (brush.widthOf(document.title, style) + 88) / 2;
  brush.image(ICON, left + 34, y, 68);
  brush.write(document.title, left + 88, y, MIDDLE, style);
}
