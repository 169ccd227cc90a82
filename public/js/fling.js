// After a quick stroke Chrome flings even where nothing scrolls, and spends the next tap on stopping the fling.
// A stroke whose `touchmove` is cancelled starts none.

/** A tap may wobble by this many pixels, and must still click. */
const WOBBLE = 12;

/**
 * For `touchstart`. It listens on the touched element itself, which hears the stroke out even if it leaves the page.
 * @param {TouchEvent} start
 */
export function forgoFling({ target, changedTouches }) {
  const from = changedTouches[0];
  if (!(target instanceof Element) || !from || !takesStrokes(target)) return;
  const stroke = new AbortController();
  /** @param {Event} move */
  const cancel = (move) => {
    const to = /** @type {TouchEvent} */ (move).changedTouches[0] ?? from;
    const isStroke = Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > WOBBLE;
    if (isStroke && move.cancelable) move.preventDefault();
  };
  target.addEventListener('touchmove', cancel, { passive: false, signal: stroke.signal });
  for (const end of ['touchend', 'touchcancel']) {
    target.addEventListener(end, () => stroke.abort(), { signal: stroke.signal });
  }
}

/**
 * Whether a stroke from here is the app's, and scrolls nothing.
 * @param {Element | null} element
 * @returns {boolean}
 */
function takesStrokes(element) {
  if (!element) return false;
  const { touchAction, overflow } = getComputedStyle(element);
  return touchAction === 'none' || (!/auto|scroll/.test(overflow) && takesStrokes(element.parentElement));
}
