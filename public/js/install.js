// Putting the app on the home screen.

import { setFlag } from './flags.js';

/** @typedef {Event & { prompt: () => Promise<void> }} InstallPrompt */

export function offerInstall() {
  const installed = matchMedia('(display-mode: standalone)').matches;
  // An iPad says it is a Mac, but has a touch screen.
  const ios = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  if (installed) {
    setFlag('install', 'done');
    navigator.storage?.persist?.().catch(() => {});
  } else if (ios) {
    setFlag('install', 'ios');
  }

  /** @type {InstallPrompt | undefined} */
  let offer;
  window.addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer = /** @type {InstallPrompt} */ (event);
    setFlag('install', 'prompt');
  });
  window.addEventListener('igroteka:install', () => {
    offer?.prompt();
    // An offer can be shown only once.
    offer = undefined;
    setFlag('install', null);
  });
  window.addEventListener('appinstalled', () => setFlag('install', 'done'));
}
