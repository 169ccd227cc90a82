// Keeps the screen on while the app raises the `awake` flag, and only then.

import { isInstalled, isIos, isIosBefore } from './device.js';
import { flags, onFlag, setFlag } from './flags.js';

export function keepAwake() {
  // Before iOS 18.4 an installed app has the lock's API, but its screen goes dark all the same.
  if (!navigator.wakeLock || (isInstalled && isIosBefore(18, 4))) setFlag('dims', isIos ? 'ios' : 'other');

  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let queue = Promise.resolve();

  async function updateLock() {
    const wanted = 'awake' in flags && !document.hidden;
    const held = lock?.released === false;
    if (wanted && !held) lock = await navigator.wakeLock?.request('screen');
    if (held && !wanted) await lock?.release();
  }

  // A refusal, as on a low battery, only means that the screen dims as usual.
  const sync = () => {
    queue = queue.then(updateLock).catch(() => {});
  };
  onFlag('awake', sync);
  document.addEventListener('visibilitychange', sync);
  // iOS grants the lock only in a tap.
  document.addEventListener('click', sync);
}
