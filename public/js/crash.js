// After a panic the wasm can't be trusted to draw anything.

import { setFlag } from './flags.js';

function showCrash() {
  // Removed, not covered: a hand may have been on the screen.
  document.getElementById('app')?.remove();
  document.getElementById('splash')?.remove();
  document.getElementById('crash')?.removeAttribute('hidden');
  setFlag('awake', null);
  setFlag('idle', '');
}

export function coverCrashes() {
  document.querySelector('#crash button')?.addEventListener('click', () => location.reload());
  window.addEventListener('igroteka:crash', showCrash);

  /** @param {unknown} error */
  const onError = (error) => {
    const splash = document.getElementById('splash');
    if (splash) {
      splash.classList.add('failed');
      setFlag('idle', '');
    } else if (error instanceof WebAssembly.RuntimeError) {
      showCrash();
    }
  };
  window.addEventListener('error', (event) => onError(event.error));
  window.addEventListener('unhandledrejection', (event) => onError(event.reason));
}
