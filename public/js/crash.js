// Shows the crash screen, and notices a start that stalls. After a panic the wasm can't be trusted to draw anything.

import { flags, onFlag, setFlag } from './flags.js';

/** An error at start-up may be an extension's, so only time tells that the app isn't starting. */
const STALLED_MS = 8000;

function showCrash() {
  // The app is removed, not covered: a player's cards may have been on the screen.
  document.getElementById('app')?.remove();
  document.getElementById('splash')?.remove();
  document.getElementById('crash')?.removeAttribute('hidden');
  setFlag('awake', null);
  setFlag('crashed', '');
}

/**
 * Whether an error is a wasm trap, or an exception that unwound through the wasm and left its work half done.
 * @param {unknown} error
 */
function isFatal(error) {
  return (
    error instanceof WebAssembly.RuntimeError || (error instanceof Error && /wasm-function/.test(`${error.stack}`))
  );
}

/** Whether the app has crashed or couldn't start, so that an update has no game to disturb. */
export function isBroken() {
  return 'crashed' in flags || ('stalled' in flags && document.getElementById('splash') !== null);
}

/**
 * Waits until the app has painted its first screen, or has turned out not to start.
 * @param {() => void} then
 */
export function afterStart(then) {
  new Promise((started) => {
    const check = () => (!document.getElementById('splash') || 'stalled' in flags) && started(undefined);
    new MutationObserver(check).observe(document.body, { childList: true });
    onFlag('stalled', check);
  }).then(() => requestAnimationFrame(() => setTimeout(then)));
}

export function watchCrashes() {
  document.querySelector('#crash button')?.addEventListener('click', () => location.reload());
  window.addEventListener('igroteka:crash', showCrash);
  let stall = 0;
  const restartStallTimer = () => {
    clearTimeout(stall);
    if ('stalled' in flags) setFlag('stalled', null);
    stall = setTimeout(() => document.getElementById('splash') && setFlag('stalled', ''), STALLED_MS);
  };
  window.addEventListener('igroteka:progress', restartStallTimer);
  restartStallTimer();

  /** @param {unknown} error */
  const onError = (error) => {
    const splash = document.getElementById('splash');
    if (splash) splash.classList.add('failed');
    else if (isFatal(error)) window.dispatchEvent(new Event('igroteka:crash'));
  };
  window.addEventListener('error', (event) => onError(event.error));
  window.addEventListener('unhandledrejection', (event) => onError(event.reason));
}
