// Asks for files before the app does, so that they come side by side, and a tap on a game finds them ready.

import { addSharedLooks, stylesheet, words } from './assets.js';
import { prepare, prepareAll } from './code.js';
import { afterStart } from './crash.js';
import { flags } from './flags.js';

/** The part of the wasm that has set-up and the screens around every game. */
const GAME_PAGES = 'game_pages';
/** How long the first screen's pictures have to themselves. */
const SETTLE_MS = 300;
/** How long a screen has to be still before its links are looked at. */
const STILL_MS = 50;

/** A tile for every game. They are kept here, since they leave the page with the splash screen. */
const tiles = document.querySelector('template')?.content;

const language = () => document.documentElement.lang;

/** Whether the files are on the phone, so that a wrong guess costs little. */
const isCached = () => Boolean(navigator.serviceWorker?.controller);

/**
 * Fetches what the page at an address needs, if it is a game's. A failure is the app's to tell, when it asks.
 * @param {string} hash
 */
function fetchFor(hash) {
  const game = hash.match(/^#\/(?:new|play|practice|result|replay|review|rules)\/([a-z0-9-]+)/)?.[1];
  if (!game || !tiles?.querySelector(`[href="#/new/${game}"]`)) return;
  const looks = [addSharedLooks(), stylesheet(game)];
  Promise.allSettled([prepare(GAME_PAGES), prepare(game), ...looks, words(`${language()}/${game}`)]);
}

function fetchForCatalogue() {
  if (!isCached()) return;
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll('.catalog a'))) {
    const { top, bottom } = link.getBoundingClientRect();
    if (bottom > 0 && top < window.innerHeight) fetchFor(link.hash);
  }
}

/** Gets ready for the games that are in sight, and for the one under a finger. */
function followGaze() {
  let timer = 0;
  const later = () => {
    clearTimeout(timer);
    timer = setTimeout(fetchForCatalogue, STILL_MS);
  };
  window.addEventListener('scroll', later, { capture: true });
  window.addEventListener('popstate', later);
  window.addEventListener('pointerdown', ({ target }) => {
    const link = isCached() && target instanceof Element && target.closest('a');
    if (link) fetchFor(link.hash);
  });
  fetchForCatalogue();
}

export function fetchAhead() {
  words(language()).catch(() => {});
  fetchFor(location.hash);
  window.addEventListener('hashchange', () => fetchFor(location.hash));
  // What every game needs waits for the app: on a first visit for its download, and later for its first screen.
  const fetchShared = () => Promise.allSettled([prepare(GAME_PAGES), addSharedLooks()]);
  window.addEventListener('igroteka:downloaded', fetchShared);
  const settle = () => {
    flags.settled = '';
  };
  window.addEventListener('scroll', settle, { capture: true, once: true });
  afterStart(() => {
    followGaze();
    fetchShared();
    if (isCached()) prepareAll();
    setTimeout(settle, SETTLE_MS);
  });
  // From the cache the fonts can be ready for the first screen, which is then laid out only once.
  if (isCached()) {
    const letters = language() === 'ru' ? 'a я' : 'a';
    Promise.allSettled(['1em Nunito', '700 1em "PT Serif"'].map((font) => document.fonts.load(font, letters)));
  }
}
