// Registers the service worker, reports whether the app is really cached, and applies updates.

import { flags, onFlag, setFlag } from './flags.js';

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Asks the worker, which looks for every file, rather than trusting that it was once installed. */
function report() {
  if (!registration) return;
  const { active, installing, waiting } = registration;
  setFlag('update', active && waiting ? 'waiting' : null);
  if (active) active.postMessage('status');
  else setFlag('offline', installing || waiting ? 'loading' : 'failed');
  updateIfIdle();
}

function update() {
  registration?.waiting?.postMessage('update');
}

function updateIfIdle() {
  if ('idle' in flags && 'update' in flags) update();
}

function watchInstall() {
  registration?.installing?.addEventListener('statechange', report);
}

/** Also retries a first download that was cut short, since that leaves no registration behind. */
async function refresh() {
  try {
    registration = await navigator.serviceWorker.register('sw.js', { updateViaCache: 'none' });
    registration.onupdatefound = watchInstall;
    watchInstall();
  } catch {
    registration = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  }
  if (!registration) setFlag('offline', 'failed');
  report();
  // Offline this fails, and the cached build carries on.
  if (registration?.active) registration.update().catch(() => {});
}

export function keepOffline() {
  if (!window.isSecureContext) return setFlag('offline', 'insecure');
  if (!('serviceWorker' in navigator)) return setFlag('offline', 'unsupported');
  setFlag('offline', 'loading');

  navigator.serviceWorker.onmessage = (event) => {
    if (event.data === 'busy') setFlag('update', 'busy');
    else setFlag('offline', event.data);
  };
  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // The first worker takes over a page of its own build; a later one needs the page replaced.
    if (controlled) location.reload();
    controlled = true;
  });

  onFlag('idle', updateIfIdle);
  window.addEventListener('igroteka:update', update);
  window.addEventListener('online', refresh);
  document.addEventListener('visibilitychange', () => document.hidden || refresh());
  refresh();
}
