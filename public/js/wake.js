// Keeps the screen on while the app raises the `awake` flag, and only then.

import { flags, onFlag } from './flags.js';

export function keepAwake() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let queue = Promise.resolve();

  async function match() {
    const wanted = 'awake' in flags && !document.hidden;
    const held = lock?.released === false;
    if (wanted && !held) lock = await navigator.wakeLock?.request('screen');
    if (held && !wanted) await lock?.release();
  }

  // A refusal, as on a low battery, only means that the screen dims as usual.
  const sync = () => {
    queue = queue.then(match).catch(() => {});
  };
  onFlag('awake', sync);
  document.addEventListener('visibilitychange', sync);
  // iOS grants the lock only in a tap.
  document.addEventListener('click', sync);
}
