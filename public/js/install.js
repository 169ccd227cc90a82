// Putting the app on the home screen.

import { isInstalled, isIos } from './device.js';
import { setFlag } from './flags.js';

/** @typedef {Event & { prompt: () => Promise<void> }} InstallPrompt */

export function offerInstall() {
  if (isInstalled) {
    setFlag('install', 'done');
    navigator.storage?.persist?.().catch(() => {});
  } else if (isIos) {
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
