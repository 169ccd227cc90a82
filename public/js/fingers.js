// Where pointer events enter the app. It decides, before any control hears of a tap, whether the tap counts.

import { controlOf, snapshot, snapshotScreen, wasThere } from './controls.js';
import { forgoFling } from './fling.js';
import { dropGuards, guardAll, guardTap, isDeaf } from './guard.js';
import { hop, isLarge, Lift } from './lift.js';
import { Slide } from './slide.js';

/** A finger that moves less than this, in pixels, has tapped. */
const SLOP = 16;
/** A click comes this soon after the finger that made it has lifted. */
const CLICK_MS = 500;
/** Face to face, a touch that stays for this long was resting. */
const REST_MS = 600;

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {import('./controls.js').ControlSnapshot} control
 * @property {import('./controls.js').ControlSnapshot[]} screen
 * @property {boolean} deaf Whether it landed in a guard, and so is to be ignored.
 * @property {Lift} [lift]
 * @property {Slide} [slide]
 * @property {boolean} large Whether it has ever been more than a fingertip.
 */

/** @type {Map<number, Press>} */
const presses = new Map();
/** @type {{ up: PointerEvent, element: Element, ignored: boolean } | undefined} */
let released;
/** Whether a change of the screen now follows from something that the user did, or has been guarded already. */
let expected = false;

export function watchFingers() {
  listen('pointerdown', press);
  listen('pointermove', follow);
  listen('pointerup', release);
  listen('pointercancel', forget);
  listen('touchstart', forgoFling);
  // The `mousedown` of an ignored tap would still give a field the focus.
  listen('mousedown', (event) => released?.ignored && event.preventDefault());
  listen('click', click);
  listen('keydown', key);
  listen('contextmenu', (event) => isHeld(event.target) && event.preventDefault());
  window.addEventListener('blur', () => {
    for (const { lift, slide } of presses.values()) (lift ?? slide)?.stop();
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

/**
 * Whether the phone lies between two people here, and so has their palms on it.
 * @param {EventTarget | null} target
 */
function isBetweenTwo(target) {
  return target instanceof Element && target.closest('.ends, dialog')?.matches('.ends') === true;
}

/**
 * Whether a long press here is meant, or is a palm, and so mustn't open the browser's menu.
 * @param {EventTarget | null} target
 */
function isHeld(target) {
  return presses.size > 0 && (isLiftable(controlOf(target)) || isBetweenTwo(target));
}

/** @param {PointerEvent} down */
function press(down) {
  released = undefined;
  forget(down);
  if (down.button !== 0 || isVoiceOver(down)) return;
  const element = controlOf(down.target);
  const deaf = isDeaf(element, down);
  const lift = isLiftable(element) ? new Lift(/** @type {HTMLElement} */ (element), down, deaf) : undefined;
  const slide = element.matches('.pad:enabled') ? new Slide(/** @type {HTMLElement} */ (element), down) : undefined;
  const [control, screen, large] = [snapshot(element), snapshotScreen(), isLarge(down)];
  presses.set(down.pointerId, { down, control, screen, deaf, lift, slide, large });
}

/** @param {PointerEvent} move */
function follow(move) {
  const press = presses.get(move.pointerId);
  if (!press) return;
  press.large ||= isLarge(move);
  (press.lift ?? press.slide)?.follow(move);
}

/** @param {PointerEvent} event */
function forget({ pointerId }) {
  const press = presses.get(pointerId);
  (press?.lift ?? press?.slide)?.stop();
  presses.delete(pointerId);
}

/** @param {PointerEvent} up */
function release(up) {
  const press = presses.get(up.pointerId);
  if (!press) return;
  if (press.slide || (up.pointerType === 'touch' && isBetweenTwo(press.down.target))) return releaseAtEnd(press, up);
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
  if (lift && !lift.done) hop(control.element);
  // An ignored tap guards nothing, or tapping on and on would never get through.
  else if (!deaf) guardTap(down, control, screen);
}

/**
 * A browser makes no click while a second finger or a palm is down, so between two people each tap is judged here.
 * What it changes is guarded as if the game had moved by itself, since the other person's finger may be on its way.
 * @param {Press} press
 * @param {PointerEvent} up
 */
function releaseAtEnd(press, up) {
  const { down, control, screen, deaf, slide, large } = press;
  slide?.release(up);
  forget(up);
  released = { up, element: control.element, ignored: true };
  const isTap = Math.hypot(up.x - down.x, up.y - down.y) < SLOP && up.timeStamp - down.timeStamp < REST_MS;
  if (slide || !isTap || large || deaf || !control.element.matches('a, button') || hasChanged(press, up)) return;
  guardAll();
  guardTap(down, control, screen);
  /** @type {HTMLElement} */ (control.element).click();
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
