// Fetches what comes with a game besides its code: its styles, the sprites and its words. See docs/styles.md.

import { once } from './once.js';

/** @type {Map<string, Promise<any>>} */
const started = new Map();

/**
 * @param {string} path
 * @param {string} [opening] How the file begins, since a host may answer a missing one with a page of HTML.
 */
async function fetchText(path, opening = '') {
  const response = await fetch(path);
  const text = await response.text();
  if (!response.ok || !text.startsWith(opening)) throw new Error(`${path} didn't come`);
  return text;
}

/**
 * A stylesheet that is ready, but not yet on the page.
 * @param {string} name A game's id, or `kit`.
 * @returns {Promise<CSSStyleSheet>}
 */
export function stylesheet(name) {
  const path = `styles/${name}.css`;
  return once(started, path, async () => new CSSStyleSheet().replace(await fetchText(path, '@layer')));
}

/** @param {CSSStyleSheet} sheet */
function adopt(sheet) {
  if (!document.adoptedStyleSheets.includes(sheet)) document.adoptedStyleSheets.push(sheet);
}

function addSprites() {
  const path = 'art/sprites.html';
  return once(started, path, async () => document.body.insertAdjacentHTML('beforeend', await fetchText(path, '<svg')));
}

/** Adds what all the games share. */
export function addSharedLooks() {
  return Promise.all([stylesheet('kit').then(adopt), addSprites()]);
}

/**
 * Adds all that a game's screens are drawn with.
 * @param {string} game
 */
export async function addLooks(game) {
  const [sheet] = await Promise.all([stylesheet(game), addSharedLooks()]);
  adopt(sheet);
}

/**
 * A file of words, which may have been asked for ahead of the app.
 * @param {string} name A language, or a language and a game, as in `ru/durak`.
 * @returns {Promise<string>}
 */
export function words(name) {
  const path = `text/${name}.ftl`;
  return once(started, path, () => fetchText(path));
}
