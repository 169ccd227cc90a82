// The gesture that opens a secret: a slide up, or a short hold. Completing it clicks the control;
// a tap only makes the control hop.

/** How long a hold takes: longer than a slow tap, and under half a second. */
const HOLD_MS = 420;
/** How far up a slide goes, in pixels. */
const REACH = 36;
/** A finger that strays this far isn't holding. */
const SLOP = 14;
/** A hand that grips the phone lies within this of an edge, or presses with more than a fingertip. */
const EDGE = { side: 40, end: 16 };
const FINGERTIP = 56;
/** A gripping thumb reaches this far in from the side. There, only the middle of a control can be held. */
const THUMB = 80;
const MIDDLE = 40;
const HINT_MS = 1800;

/** One finger's try at a `[data-lift]` control. */
export class Lift {
  done = false;
  #control;
  #start;
  /** Whether the control faces the far end of the phone, where up is down. */
  #turned;
  #timer = 0;

  /**
   * @param {HTMLElement} control
   * @param {PointerEvent} press
   * @param {boolean} deaf Whether the press may be meant for what was there before. A slide never is.
   */
  constructor(control, press, deaf) {
    this.#control = control;
    this.#start = press;
    this.#turned = control.closest('[data-turned]') !== null;
    const box = control.getBoundingClientRect();
    if (deaf || isGrip(press, box)) return;
    control.style.setProperty('--finger-x', `${this.#turned ? box.right - press.x : press.x - box.left}px`);
    control.style.setProperty('--finger-y', `${this.#turned ? box.bottom - press.y : press.y - box.top}px`);
    control.style.setProperty('--hold', `${HOLD_MS}ms`);
    control.toggleAttribute('data-holding', true);
    // The hold ends a frame later, since a busy page may still have the finger's release waiting.
    this.#timer = setTimeout(() => requestAnimationFrame(() => this.#timer && this.#finish()), HOLD_MS);
  }

  /** @param {PointerEvent} move */
  follow(move) {
    if (this.done) return;
    const [across, up] = [Math.abs(move.x - this.#start.x), (this.#start.y - move.y) * (this.#turned ? -1 : 1)];
    if (Math.hypot(across, up) > SLOP || move.width > FINGERTIP) this.#stopHolding();
    this.#control.style.setProperty('--pulled', `${Math.max(0, Math.min(up, REACH))}px`);
    if (up >= REACH && up > across) this.#finish();
  }

  /** The finger has gone. */
  stop() {
    this.#stopHolding();
    this.#control.style.removeProperty('--pulled');
  }

  #stopHolding() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#control.removeAttribute('data-holding');
  }

  #finish() {
    this.done = true;
    this.stop();
    if (this.#control.isConnected) this.#control.click();
  }
}

/**
 * Answers a tap by showing what to do instead.
 * @param {Element} control
 */
export function hop(control) {
  control.toggleAttribute('data-hopping', true);
  setTimeout(() => control.removeAttribute('data-hopping'), HINT_MS);
}

/**
 * Whether more than a fingertip touches the glass.
 * @param {PointerEvent} touch
 */
export function isLarge({ width, height }) {
  return Math.max(width, height) > FINGERTIP;
}

/**
 * @param {PointerEvent} press
 * @param {DOMRect} box
 */
function isGrip(press, box) {
  const { x, y } = press;
  const fromSide = Math.min(x, innerWidth - x);
  const atEdge = fromSide < EDGE.side || Math.min(y, innerHeight - y) < EDGE.end;
  const underThumb = fromSide < THUMB && Math.abs(x - (box.left + box.right) / 2) > MIDDLE;
  return atEdge || underThumb || isLarge(press);
}
