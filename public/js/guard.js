// Guards: the areas where a tap may still be meant for what was there a moment ago.
// A new control in one is "deaf": it ignores taps until the guard ends.

import { mover, snapshot, snapshotScreen, wasThere } from './controls.js';

/** @typedef {import('./controls.js').ControlSnapshot} ControlSnapshot */
/** @typedef {{ x: number, y: number }} Point */

/** The longest gap of a slow double tap. */
const SECOND_TAP_MS = 900;
/** On a slow phone a control may appear late, and nobody can aim at it sooner than this. */
const REACTION_MS = 400;
/** Between two taps on rapid controls only a bounce is ignored. */
const BOUNCE_MS = 250;
/** How far from the first tap the second may land, in pixels. */
const DRIFT = 40;

/** @type {Set<TapGuard | TurnGuard>} */
const guards = new Set();
/** @type {Element[]} */
let marked = [];
let markDue = false;
const changes = new MutationObserver(markSoon);

/** Guards the area round a tap, or a control that is about to be replaced. */
class TapGuard {
  #timers = 0;
  #noticed = false;
  #bouncing;

  /**
   * @param {DOMRect} area
   * @param {ControlSnapshot} control What a finger there was aiming at.
   * @param {ControlSnapshot[]} before The whole screen at that moment.
   * @param {boolean} tapped Whether a finger did land there.
   */
  constructor(area, control, before, tapped) {
    this.area = area;
    this.rapid = control.rapid;
    this.before = before;
    this.tapped = tapped;
    this.#bouncing = tapped;
    if (tapped && this.rapid) setTimeout(() => this.#stopBouncing(), BOUNCE_MS);
    this.#keep(SECOND_TAP_MS);
  }

  /** @param {ControlSnapshot} control */
  deafens(control) {
    if (this.rapid && control.rapid && !this.#bouncing) return false;
    const old = wasThere(control, this.before);
    return !old || (this.tapped && old.context !== control.context);
  }

  /** A new control has been drawn here. */
  notice() {
    if (!this.#noticed) this.#keep(REACTION_MS);
    this.#noticed = true;
  }

  #stopBouncing() {
    this.#bouncing = false;
    markSoon();
  }

  /** @param {number} ms */
  #keep(ms) {
    this.#timers++;
    setTimeout(() => {
      if (--this.#timers === 0 && guards.delete(this)) markSoon();
    }, ms);
  }
}

/** Guards the whole table after a move. If the turn has passed, a change of mind would be the next player's move. */
class TurnGuard {
  area = new DOMRect(0, 0, innerWidth, innerHeight);
  #mover;

  /** @param {string} before Who was to move. */
  constructor(before) {
    this.#mover = before;
    // The next player has to see that it is their turn first.
    setTimeout(() => setTimeout(() => guards.delete(this) && markSoon(), REACTION_MS), SECOND_TAP_MS);
  }

  /** @param {ControlSnapshot} control */
  deafens({ element, rapid }) {
    return !rapid && element.matches('button[data-move]') && (mover() ?? this.#mover) !== this.#mover;
  }

  notice() {}
}

/**
 * @param {Element} element
 * @param {Point} point
 */
export function isDeaf(element, point) {
  return [...guards].some((guard) => contains(guard.area, point) && guard.deafens(snapshot(element)));
}

/**
 * Guards against a second tap where one has just landed.
 * @param {Point} point Where a finger was.
 * @param {ControlSnapshot} control What it pressed.
 * @param {ControlSnapshot[]} before The screen when it came down.
 */
export function guardTap({ x, y }, control, before) {
  add(new TapGuard(new DOMRect(x - DRIFT, y - DRIFT, 2 * DRIFT, 2 * DRIFT), control, before, true));
  if (control.mover && control.element.matches('[data-move]')) add(new TurnGuard(control.mover));
}

/** Guards every control: the screen is about to change by itself, and a finger may be on its way to any. */
export function guardAll() {
  const before = snapshotScreen();
  for (const control of before.slice(1)) {
    if (!control.element.matches(':disabled')) add(new TapGuard(control.box, control, before, false));
  }
}

/** Ends every guard, for keys and screen readers, which don't aim at a place. */
export function dropGuards() {
  if (guards.size === 0) return;
  guards.clear();
  mark();
}

/** @param {TapGuard | TurnGuard} guard */
function add(guard) {
  if (guards.size === 0) {
    const attributeFilter = ['aria-label', 'aria-pressed', 'data-meaning', 'data-move', 'open'];
    changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter });
    window.addEventListener('animationend', markSoon);
  }
  guards.add(guard);
  markSoon();
}

function markSoon() {
  if (markDue) return;
  markDue = true;
  requestAnimationFrame(() => {
    markDue = false;
    mark();
  });
}

/** Shows which controls are deaf, to the stylesheet and to browser tests. */
function mark() {
  for (const element of marked) element.removeAttribute('aria-disabled');
  marked = [];
  if (guards.size === 0) {
    changes.disconnect();
    return window.removeEventListener('animationend', markSoon);
  }
  for (const control of snapshotScreen().slice(1)) {
    const isUnder = (/** @type {TapGuard | TurnGuard} */ { area }) =>
      contains(area, middle(control.box)) || contains(control.box, middle(area));
    const deafening = [...guards].filter((guard) => isUnder(guard) && guard.deafens(control));
    for (const guard of deafening) guard.notice();
    // A control that is out of sight may yet be scrolled into a guard's area.
    const mayBeDeaf = deafening.length > 0 || isOutOfSight(control);
    if (mayBeDeaf && !control.element.hasAttribute('aria-disabled')) marked.push(control.element);
  }
  for (const element of marked) element.setAttribute('aria-disabled', 'true');
}

/**
 * Whether a control is off the screen, or under a menu's footer, which the page scrolls beneath.
 * @param {ControlSnapshot} control
 */
function isOutOfSight({ element, box }) {
  const footer = element.closest('dialog, [data-screen]:not(.play)')?.querySelector('footer');
  const isCovered = footer && !footer.contains(element) && contains(footer.getBoundingClientRect(), middle(box));
  return isCovered || box.bottom > innerHeight || box.top < 0;
}

/**
 * @param {DOMRect} box
 * @param {Point} point
 */
function contains(box, { x, y }) {
  return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
}

/** @param {DOMRect} box */
function middle(box) {
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}
