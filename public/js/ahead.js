// Asks for files before the app does, so that they come side by side and not one after another.

import { addLooks, addSharedLooks, words } from './assets.js';
import { prepare } from './code.js';
import { afterStart } from './crash.js';
import { flags } from './flags.js';

/** The part of the wasm that has set-up and the screens around every game. */
const GAME_PAGES = 'game_pages';
/** How long the first screen's pictures have to themselves. */
const SETTLE_MS = 300;

const language = () => document.documentElement.lang;

/**
 * Fetches what the page at an address needs, if it is a game's. A failure is the app's to tell, when it asks.
 * @param {string} hash
 */
function fetchFor(hash) {
  const game = hash.match(/^#\/(?:new|play|result|replay|review|rules)\/([a-z0-9-]+)/)?.[1];
  if (!game || !document.querySelector('template')?.content.querySelector(`[href="#/new/${game}"]`)) return;
  Promise.allSettled([prepare(GAME_PAGES), prepare(game), addLooks(game), words(`${language()}/${game}`)]);
}

export function fetchAhead() {
  words(language()).catch(() => {});
  fetchFor(location.hash);
  window.addEventListener('hashchange', () => fetchFor(location.hash));
  // A finger rests for a moment before it lifts. One that scrolls has cost little, if the files are on the phone.
  window.addEventListener('pointerdown', ({ target }) => {
    const link = target instanceof Element && navigator.serviceWorker?.controller && target.closest('a');
    if (link) fetchFor(link.hash);
  });
  // What every game needs waits for the app: on a first visit for its download, and later for its first screen.
  const fetchShared = () => Promise.allSettled([prepare(GAME_PAGES), addSharedLooks()]);
  window.addEventListener('igroteka:downloaded', fetchShared);
  const settle = () => {
    flags.settled = '';
  };
  window.addEventListener('scroll', settle, { capture: true, once: true });
  afterStart(() => {
    fetchShared();
    setTimeout(settle, SETTLE_MS);
  });
  // From the cache the fonts can be ready for the first screen, which is then laid out only once.
  if (navigator.serviceWorker?.controller) {
    const letters = language() === 'ru' ? 'a я' : 'a';
    Promise.allSettled(['1em Nunito', '700 1em "PT Serif"'].map((font) => document.fonts.load(font, letters)));
  }
}
