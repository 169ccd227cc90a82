// Hands a file, a picture or the app's address to the user. A file that can't be had raises the `unsaved` flag.

import { isInstalled, isIos } from './device.js';
import { setFlag } from './flags.js';

/** @type {Record<string, string>} */
const TYPES = { csv: 'text/csv', json: 'application/json', pgn: 'application/x-chess-pgn', txt: 'text/plain' };
/** A second tap within this time finds the share sheet of the first still opening. */
const DOUBLE_TAP_MS = 2000;
/** The browser may read a download's address well after the tap. */
const DOWNLOAD_MS = 60_000;
/** In an installed iOS app a download does nothing, or opens a preview with no way back. */
const CAN_DOWNLOAD = !(isIos && isInstalled);

export function saveFiles() {
  listen('save', (detail) => save(textFile(detail)));
  listen('send', (detail) => send(textFile(detail)));
  listen('send-picture', sendPicture);
  listen('send-waiting', () => waiting && send(waiting));
  listen('send-address', sendAddress);
  listen('copy-address', copyAddress);
}

/**
 * @param {string} name
 * @param {(detail: string) => unknown} listener
 */
function listen(name, listener) {
  window.addEventListener(`igroteka:${name}`, (event) => listener(/** @type {CustomEvent<string>} */ (event).detail));
}

/** @param {string} detail The file's name on a line of its own, and then its text. */
function textFile(detail) {
  const [name] = detail.split('\n', 1);
  return new File([detail.slice(name.length + 1)], name, { type: TYPES[name.slice(name.lastIndexOf('.') + 1)] });
}

/**
 * For a file that is to be kept on this phone.
 * @param {File} file
 */
async function save(file) {
  try {
    await (CAN_DOWNLOAD ? download(file) : share({ files: [file] }));
  } catch {
    setFlag('unsaved', file.name);
  }
}

/** @param {File} file */
const hasShareSheet = (file) => !CAN_DOWNLOAD || (navigator.canShare?.({ files: [file] }) ?? 'share' in navigator);

/**
 * For a file that is meant for somebody else. Where no share sheet will take it, it is saved.
 * @param {File} file
 */
function send(file) {
  if (!CAN_DOWNLOAD || !hasShareSheet(file)) return save(file);
  return share({ files: [file] }).catch(() => save(file));
}

/**
 * A picture that took so long to draw that the share sheet needs another tap.
 * @type {File | undefined}
 */
let waiting;
let isDrawing = false;

/** @param {string} json */
async function sendPicture(json) {
  if (isDrawing) return;
  isDrawing = true;
  const picture = JSON.parse(json);
  const name = `${picture.title.replace(/[^\p{L}\p{N}]+/gu, ' ').trim() || document.title}.png`;
  try {
    const { draw } = await import('./picture/draw.js');
    const file = new File([await draw(picture)], name, { type: 'image/png' });
    waiting = hasShareSheet(file) && navigator.userActivation?.isActive === false ? file : undefined;
    if (waiting) setFlag('unsent', name);
    else send(file);
  } catch {
    setFlag('unsaved', name);
  } finally {
    isDrawing = false;
  }
}

/** @param {string} url */
function sendAddress(url) {
  return share({ title: document.title, url }).catch(() => copyAddress(url));
}

/** @param {string} url */
async function copyAddress(url) {
  try {
    await navigator.clipboard.writeText(url);
    setFlag('copied', 'yes');
  } catch {
    setFlag('copied', 'no');
  }
}

let sharedAt = -Infinity;

/**
 * iOS opens the share sheet only within a tap, so nothing may be awaited before it.
 * @param {ShareData} data
 */
async function share(data) {
  const isRepeat = performance.now() - sharedAt < DOUBLE_TAP_MS;
  sharedAt = performance.now();
  try {
    await navigator.share(data);
  } catch (error) {
    const cause = /** @type {Error} */ (error).name;
    if (cause !== 'AbortError' && !(cause === 'InvalidStateError' && isRepeat)) throw error;
  }
}

/** @param {File} file */
function download(file) {
  // Without a type, the browser leaves the name's extension alone.
  const href = URL.createObjectURL(new Blob([file]));
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
