// Face to face: a finger on the hand at one end of the phone. Holding it or sliding along lifts the hand; then the
// finger aims at a card, and pushes it toward the middle. The pad hears `lift` and `lower`, and a card `click` or `flick`.

import { hop, isLarge } from './lift.js';

/** A hold is longer than a tap. */
const HOLD_MS = 260;
/** A finger that has gone this far, in pixels, isn't tapping. */
const SLOP = 12;
/** Its direction is judged each time it has gone this far. */
const STRIDE = 4;
/** A card that is pushed this far is picked; and if it is let go beyond `REACH`, played. */
const NUDGE = 16;
const REACH = 44;
/** A finger this far off the pad has left the cards. */
const ASTRAY = 48;
/** A hand that holds the phone still lies within this of its side. */
const SIDE = 20;

/** @typedef {{ along: number, out: number }} Place Along the cards, and from the pad's middle toward the table's. */

/** The fingers that are holding a hand up. @type {Set<Slide>} */
const holding = new Set();

export class Slide {
  #pad;
  /** From the pad toward the middle of the screen, along one axis. */
  #toward;
  #middle;
  #depth;
  #timer = 0;
  #stopped = false;
  /** Where it came down, or last made a stride. */
  #last;
  /** Where it last aimed from, and at what. A push is measured from there. @type {Place | undefined} */
  #rest;
  /** @type {HTMLElement | undefined} */
  #aimed;
  #furthest = 0;

  /**
   * @param {HTMLElement} pad
   * @param {PointerEvent} down
   */
  constructor(pad, down) {
    const box = pad.getBoundingClientRect();
    this.#pad = pad;
    this.#middle = middleOf(box);
    const [x, y] = [innerWidth / 2 - this.#middle.x, innerHeight / 2 - this.#middle.y];
    this.#toward = box.width > box.height ? { x: 0, y: Math.sign(y) } : { x: Math.sign(x), y: 0 };
    this.#depth = Math.min(box.width, box.height);
    this.#last = this.#place(down);
    const breadth = this.#toward.y ? innerWidth : innerHeight;
    this.#stopped = isLarge(down) || Math.abs(this.#last.along) > breadth / 2 - SIDE;
    // The hold ends a frame later, since a busy page may still have the finger's release waiting.
    this.#timer = setTimeout(() => requestAnimationFrame(() => this.#timer && this.#lift(this.#last)), HOLD_MS);
  }

  /** @param {PointerEvent} move */
  follow(move) {
    if (isLarge(move)) this.stop();
    const now = this.#place(move);
    const [along, out] = [Math.abs(now.along - this.#last.along), Math.abs(now.out - this.#last.out)];
    if (this.#stopped || Math.hypot(along, out) < (holding.has(this) ? STRIDE : SLOP)) return;
    this.#last = now;
    // A slide up, which opens a hand in other games, lifts this one and aims at nothing.
    if (!holding.has(this)) return this.#lift(along > out ? now : undefined);

    const rest = this.#rest;
    const pushed = rest ? now.out - rest.out : 0;
    const hasVeered = rest && Math.abs(now.along - rest.along) > pushed + NUDGE;
    if (pushed >= NUDGE && !hasVeered) {
      this.#furthest = Math.max(this.#furthest, pushed);
    } else {
      if (pushed < NUDGE) this.#nudge();
      this.#furthest = 0;
      if (along > out || hasVeered) return this.#aim(now);
      if (rest && pushed < 0) rest.out = now.out;
    }
    this.#aimed?.style.setProperty('--pushed', `${Math.max(0, Math.min(pushed, REACH))}px`);
  }

  /** @param {PointerEvent} up */
  release(up) {
    this.follow(up);
    if (!this.#stopped && !holding.has(this)) hop(this.#pad);
    const isFlick = Boolean(this.#rest && this.#last.out - this.#rest.out >= REACH);
    const aimed = this.#aimed;
    if (!isFlick) this.#nudge();
    else if (aimed?.matches('.held')) aimed.dispatchEvent(new Event('flick'));
    else aimed?.click();
    this.stop(isFlick && Boolean(aimed));
  }

  /** Whatever the finger does from here means nothing. */
  stop(flicked = false) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#stopped = true;
    this.#aim(undefined);
    if (holding.delete(this) && ![...holding].some((other) => other.#pad === this.#pad)) {
      this.#pad.dispatchEvent(new CustomEvent('lower', { detail: flicked }));
    }
  }

  /** @param {Place | undefined} at */
  #lift(at) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#stopped) return;
    holding.add(this);
    this.#pad.dispatchEvent(new Event('lift'));
    this.#aim(at);
    this.#aimAgain();
  }

  /** A card that has been pushed part of the way is picked, or put back. An answer takes a whole flick. */
  #nudge() {
    if (this.#furthest < NUDGE || this.#furthest >= REACH || this.#aimed?.closest('.answers')) return;
    this.#furthest = 0;
    this.#aimed?.click();
    this.#aimAgain();
  }

  /** What is under the finger is about to be drawn. */
  #aimAgain() {
    setTimeout(() => this.#furthest === 0 && this.#aim(this.#rest));
  }

  /** @param {Place | undefined} at */
  #aim(at) {
    this.#aimed?.removeAttribute('data-aimed');
    this.#aimed?.style.removeProperty('--pushed');
    this.#rest = at && at.out < this.#depth / 2 + ASTRAY ? { ...at } : undefined;
    const lifted = this.#pad.parentElement?.querySelector('.lifted');
    const items = [...((lifted?.querySelector('.answers') ?? lifted)?.querySelectorAll('button') ?? [])];
    const along = this.#rest?.along;
    const distance = (/** @type {Element} */ item) =>
      Math.abs(this.#place(middleOf(item.getBoundingClientRect())).along - (along ?? 0));
    this.#aimed = along === undefined ? undefined : items.sort((one, other) => distance(one) - distance(other))[0];
    this.#aimed?.setAttribute('data-aimed', '');
  }

  /**
   * @param {{ x: number, y: number }} point
   * @returns {Place}
   */
  #place(point) {
    const [x, y] = [point.x - this.#middle.x, point.y - this.#middle.y];
    return { along: this.#toward.y ? x : y, out: x * this.#toward.x + y * this.#toward.y };
  }
}

/** @param {DOMRect} box */
function middleOf(box) {
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}
