// What is on the screen to be tapped, and what each thing means to somebody who looks at it.

const CONTROLS = 'button, a, label, summary, input, select, textarea';

/**
 * A control as it was at one moment.
 * @typedef {object} ControlSnapshot
 * @property {Element} element
 * @property {DOMRect} box
 * @property {string} look Its screen, words and state.
 * @property {string} context The nearest `data-meaning`, which changes when the same words come to mean something else.
 * @property {boolean} rapid Whether it is meant to be tapped again and again.
 * @property {string | null} [mover] Who was to move on the table.
 */

/** The sheet on top, or else the splash screen or the app: all that a finger can reach. */
function topLayer() {
  const page = document.getElementById('splash') ?? document.getElementById('app') ?? document.body;
  return [...document.querySelectorAll('dialog[open]')].at(-1) ?? page;
}

/**
 * What a finger on `target` presses. Outside any control that is the layer, since a backdrop or a board takes taps too.
 * @param {EventTarget | null} target
 */
export function controlOf(target) {
  const element = target instanceof Element ? target : undefined;
  return element?.closest('label') ?? element?.closest(CONTROLS) ?? topLayer();
}

/** Face to face, one person's look renames the screen, and changes nothing for the other. */
function screenName() {
  const screen = document.querySelector('[data-screen]');
  return screen?.matches('.ends') || screen?.querySelector('.ends') ? 'ends' : screen?.getAttribute('data-screen');
}

/**
 * @param {Element} element
 * @returns {ControlSnapshot}
 */
export function snapshot(element, screen = screenName()) {
  const place = [screen, element.closest('dialog')?.getAttribute('aria-label')];
  const isControl = element.matches(CONTROLS);
  return {
    element,
    box: isControl ? element.getBoundingClientRect() : new DOMRect(0, 0, innerWidth, innerHeight),
    look: [...place, ...(isControl ? [wordsOf(element), ...stateOf(element)] : [layout()])].join('|'),
    context: (isControl && element.closest('[data-meaning]')?.getAttribute('data-meaning')) || '',
    rapid: element.closest('[data-rapid]') !== null,
    mover: element.closest('[data-mover]')?.getAttribute('data-mover'),
  };
}

/** How a surface that takes taps by itself is laid out, if that can change. */
const layout = () => document.querySelector('[data-layout]')?.getAttribute('data-layout');

/** Whose moves are made on the table, if they are one person's. */
export const mover = () => document.querySelector('[data-mover]')?.getAttribute('data-mover');

/** The top layer, and then every control in it. */
export function snapshotScreen() {
  const [layer, screen] = [topLayer(), screenName()];
  return [layer, ...layer.querySelectorAll(CONTROLS)].map((element) => snapshot(element, screen));
}

/**
 * A control's name, or its text if it has none. The name comes first so that a ticking clock stays the same control.
 * @param {Element} control
 */
function wordsOf(control) {
  const names = ['href', 'aria-label', 'title'].map((name) => control.getAttribute(name));
  return names.find((name) => name !== null) ?? control.textContent;
}

/** @param {Element} control */
function stateOf(control) {
  return [
    control.getAttribute('aria-pressed'),
    control.getAttribute('aria-expanded'),
    control.matches(':checked, [open] > summary') || control.querySelector('input:checked') !== null,
  ];
}

/**
 * Whether a control like `now` lay in its place `before`. Elements aren't compared: a redrawn button is the same button.
 * @param {ControlSnapshot} now
 * @param {ControlSnapshot[]} before
 */
export function wasThere(now, before) {
  return before.find(({ look, box }) => look === now.look && overlap(box, now.box));
}

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
function overlap(one, other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}
