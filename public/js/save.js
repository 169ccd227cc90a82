// Hands a file to the user, and raises the `unsaved` flag if that fails.

import { isInstalled, isIos } from './device.js';
import { setFlag } from './flags.js';

/** @type {Record<string, string>} */
const TYPES = { csv: 'text/csv', json: 'application/json', pgn: 'application/x-chess-pgn', txt: 'text/plain' };
/** A second tap within this time finds the share sheet of the first still opening. */
const DOUBLE_TAP_MS = 2000;
/** The browser may read a download's address well after the tap. */
const DOWNLOAD_MS = 60_000;

export function saveFiles() {
  window.addEventListener('igroteka:save', async (event) => {
    const detail = /** @type {CustomEvent<string>} */ (event).detail;
    const [name] = detail.split('\n', 1);
    const text = detail.slice(name.length + 1);
    try {
      // In an installed iOS app a download does nothing, or opens a preview with no way back.
      await (isIos && isInstalled ? share(name, text) : download(name, text));
    } catch {
      setFlag('unsaved', name);
    }
  });
}

let sharedAt = -Infinity;

/**
 * iOS opens the share sheet only within a tap, so nothing may be awaited before it.
 * @param {string} name
 * @param {string} text
 */
async function share(name, text) {
  const isRepeat = performance.now() - sharedAt < DOUBLE_TAP_MS;
  sharedAt = performance.now();
  const file = new File([text], name, { type: TYPES[name.slice(name.lastIndexOf('.') + 1)] });
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    const cause = /** @type {Error} */ (error).name;
    if (cause !== 'AbortError' && !(cause === 'InvalidStateError' && isRepeat)) throw error;
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
