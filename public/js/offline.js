// Registers the service worker, reports whether the app is really cached, and applies updates.

import { afterStart, isBroken } from './crash.js';
import { flags, onFlag, setFlag } from './flags.js';

/** The waits between tries at caching. A weak signal cuts a download without the browser ever going offline. */
const RETRY_SECONDS = [3, 10, 30, 60, 180, 600];
/** The wait before an update: Chromium puts one off for a long time if the old worker is still fetching pictures. */
const SETTLE_MS = 1200;
/** How long a first screen has the network to itself, for its pictures. */
const FIRST_SCREEN_MS = 1000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let retries = 0;
let retry = 0;
let settling = 0;
/** A newer worker has taken over, and the page's own reload had to wait. */
let outdated = false;

/** @param {string} status */
function setStatus(status) {
  setFlag('offline', status);
  clearTimeout(retry);
  const seconds = status === 'failed' && RETRY_SECONDS[retries];
  if (!seconds) return;
  retry = setTimeout(() => {
    retries++;
    refresh();
  }, seconds * 1000);
}

/** Updates the flags. It asks the worker to look for every file, rather than trusting that it was once installed. */
function report() {
  const { active, installing, waiting } = registration ?? {};
  setFlag('update', outdated || (active && waiting) ? 'waiting' : null);
  if (active) active.postMessage('status');
  else setStatus((installing && installing.state !== 'redundant') || waiting ? 'loading' : 'failed');
  updateIfIdle();
}

/** Whether a reload is safe. It loses whatever is only in memory, unless a crash has lost it already. */
function mayReload() {
  return !('memory' in flags) || isBroken();
}

function update() {
  if (!mayReload()) return;
  if (outdated) location.reload();
  else registration?.waiting?.postMessage('update');
}

function updateIfIdle() {
  clearTimeout(settling);
  if (('idle' in flags || isBroken()) && 'update' in flags) settling = setTimeout(update, SETTLE_MS);
}

function watchInstall() {
  registration?.installing?.addEventListener('statechange', report);
}

/**
 * Registers the worker, and checks for an update. That also retries a first download that was cut short, which
 * leaves no registration behind.
 */
async function refresh() {
  // Registering queues behind any check for updates, which on a weak signal can hang for minutes.
  registration = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  if (registration?.scope !== new URL('./', location.href).href) registration = undefined;
  if (registration?.active) report();
  try {
    registration = await navigator.serviceWorker.register('sw.js', { updateViaCache: 'none' });
    registration.onupdatefound = watchInstall;
    watchInstall();
  } catch {
    // Whatever was registered before carries on.
  }
  report();
  // Offline the check for an update fails, and the cached build carries on.
  if (registration?.active) registration.update().catch(() => {});
}

export function setUpOffline() {
  if (!window.isSecureContext) return setFlag('offline', 'insecure');
  if (!('serviceWorker' in navigator)) return setFlag('offline', 'unsupported');
  setFlag('offline', 'loading');

  navigator.serviceWorker.onmessage = (event) => {
    if (event.data === 'busy') setFlag('update', 'busy');
    else if (typeof event.data === 'number') setFlag('cached', `${event.data}`);
    else setStatus(event.data);
  };
  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // The first worker takes over a page of its own build; a later one needs the page replaced.
    outdated = controlled;
    if (outdated) update();
    controlled = true;
  });

  for (const flag of ['idle', 'memory', 'crashed', 'stalled']) onFlag(flag, updateIfIdle);
  window.addEventListener('igroteka:update', update);
  window.addEventListener('online', refresh);
  document.addEventListener('visibilitychange', () => document.hidden || refresh());
  // On a first visit caching lets the app and its first screen come first, and then reuses the browser's copies.
  if (!controlled) return afterStart(() => setTimeout(refresh, FIRST_SCREEN_MS));
  // On a later visit it waits for the first screen, so as not to slow the start.
  setFlag('installed', '');
  afterStart(refresh);
}
