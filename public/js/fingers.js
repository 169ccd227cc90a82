// Where pointer events enter the app. It decides, before any control hears of a tap, whether the tap counts.

import { controlOf, snapshot, snapshotScreen, wasThere } from './controls.js';
import { dropGuards, guardAll, guardTap, isDeaf } from './guard.js';
import { Lift } from './lift.js';

/** A finger that moves less than this, in pixels, has tapped. */
const SLOP = 16;
/** A click comes this soon after the finger that made it has lifted. */
const CLICK_MS = 500;

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {import('./controls.js').ControlSnapshot} control
 * @property {import('./controls.js').ControlSnapshot[]} screen
 * @property {boolean} deaf Whether it landed in a guard, and so is to be ignored.
 * @property {Lift} [lift]
 */

/** @type {Map<number, Press>} */
const presses = new Map();
/** @type {{ up: PointerEvent, element: Element, ignored: boolean } | undefined} */
let released;
/** Whether a change of the screen now follows from something that the user did, or has been guarded already. */
let expected = false;

export function watchFingers() {
  listen('pointerdown', press);
  listen('pointermove', (event) => presses.get(event.pointerId)?.lift?.follow(event));
  listen('pointerup', release);
  listen('pointercancel', forget);
  // The `mousedown` of an ignored tap would still give a field the focus.
  listen('mousedown', (event) => released?.ignored && event.preventDefault());
  listen('click', click);
  listen('keydown', key);
  listen('contextmenu', (event) => presses.size > 0 && isLiftable(controlOf(event.target)) && event.preventDefault());
  window.addEventListener('blur', () => {
    for (const { lift } of presses.values()) lift?.stop();
  });
  window.addEventListener('igroteka:changing', () => {
    if (!expected) guardAll();
    expectChange();
  });
}

/**
 * @template {keyof WindowEventMap} Name
 * @param {Name} name
 * @param {(event: WindowEventMap[Name]) => unknown} listener
 */
function listen(name, listener) {
  window.addEventListener(name, listener, { capture: true });
}

function expectChange() {
  expected = true;
  setTimeout(() => {
    expected = false;
  });
}

/** @param {Element} element */
function isLiftable(element) {
  return element.matches('[data-lift]:enabled');
}

/** @param {PointerEvent} down */
function press(down) {
  released = undefined;
  forget(down);
  if (down.button !== 0 || isVoiceOver(down)) return;
  const element = controlOf(down.target);
  const deaf = isDeaf(element, down);
  const lift = isLiftable(element) ? new Lift(/** @type {HTMLElement} */ (element), down, deaf) : undefined;
  presses.set(down.pointerId, { down, control: snapshot(element), screen: snapshotScreen(), deaf, lift });
}

/** @param {PointerEvent} event */
function forget({ pointerId }) {
  presses.get(pointerId)?.lift?.stop();
  presses.delete(pointerId);
}

/** @param {PointerEvent} up */
function release(up) {
  const press = presses.get(up.pointerId);
  if (!press) return;
  forget(up);
  expectChange();
  const { down, control, screen, deaf, lift } = press;
  const isTap = !lift?.done && Math.hypot(up.x - down.x, up.y - down.y) < SLOP;
  const isStray = isTap && (deaf || hasChanged(press, up));
  released = { up, element: control.element, ignored: isStray || deaf || Boolean(lift) };
  if (isStray) {
    // Some controls act when the finger lifts, without waiting for a click.
    up.stopPropagation();
    up.target?.dispatchEvent(new PointerEvent('pointercancel', { pointerId: up.pointerId, bubbles: true }));
  }
  if (lift && !lift.done) lift.hop();
  // An ignored tap guards nothing, or tapping on and on would never get through.
  else if (!deaf) guardTap(down, control, screen);
}

/**
 * Whether something else has come under the finger while it was down.
 * @param {Press} press
 * @param {PointerEvent} up
 */
function hasChanged({ control, screen }, up) {
  const now = snapshot(controlOf(document.elementFromPoint(up.x, up.y)));
  return !(control.rapid && now.rapid) && !wasThere(now, screen);
}

/** @param {MouseEvent} event */
function click(event) {
  expectChange();
  if (!released || event.detail === 0 || event.timeStamp - released.up.timeStamp > CLICK_MS) return;
  // Chrome acts out a mouse for a screen reader, and leaves its button down.
  if (released.up.pointerType === 'mouse' && event.buttons === 1) return dropGuards();
  // A phone may give the click to a control beside the finger.
  const element = controlOf(event.target);
  if (released.ignored || isLiftable(element) || (element !== released.element && isDeaf(element, released.up))) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {KeyboardEvent} event */
function key(event) {
  expectChange();
  dropGuards();
  // A held Enter would go on pressing, into the next player's turn.
  if (event.repeat && event.key === 'Enter' && controlOf(event.target).matches('button, a')) event.preventDefault();
}

/**
 * VoiceOver acts out a finger with no size. Some Android screens give a real one none.
 * @param {PointerEvent} down
 */
function isVoiceOver({ width, height }) {
  return width < 1 && height < 1 && /iPhone|iPad|Macintosh/.test(navigator.userAgent);
}
