// <tower-scene>: the tower in 3D, between a finger, the physics and the app. It knows no rules.
// `app/src/games/tower/link.rs` is the other end of its attributes, orders and reports.

import { floorOf, poseAt } from './boxes.js';
import { Finger } from './finger.js';
import { along, gestureAt, nearEnd } from './gestures.js';
import { Physics } from './physics.js';
import { Scene } from './scene.js';
import { add, dot, mean } from './vector.js';

/** @import { Box } from './boxes.js' */
/** @import { Frame } from './physics.js' */
/**
 * @typedef {{ mode: 'Locked' | 'Choose' | 'Hold' | 'Lay' | 'Fall', height: number, chosen: number | null,
 *   slot: number, free: number[] }} Turn
 * @typedef {{ thinness: number[], layers: (number | null)[][], hand: number | null,
 *   motion: { poses: number[], resting: boolean, touched: number | null } }} Stack
 */

/** While the tower moves it is saved this often, so that no reload can take back a lurch. */
const SAVE_MS = 400;
/** How long a block is seen to come down before the physics takes it. */
const LOWERING_MS = 240;

class TowerScene extends HTMLElement {
  static observedAttributes = ['data-turn'];

  /** @type {{ scene: Scene, physics: Physics, finger: Finger, stop(): void } | undefined} */
  #parts;
  /** @type {number | null} */
  #touched = null;
  #savedAt = 0;
  /** The timer of a block that is coming down, and whether the physics has yet to take it. */
  #lowering = 0;
  #laying = false;

  connectedCallback() {
    /** @type {[Stack, Turn]} */
    const [{ thinness, layers, hand, motion }, turn] = [this.#read('stack'), this.#read('turn')];
    const fail = () => this.#report('Failed');
    const [scene, physics] = [new Scene(this, thinness, turn, fail), new Physics(this.#onFrame, fail)];
    const finger = new Finger(this, scene.place, (at) => gestureAt(scene, physics, this.#report, at));

    // A block that was being laid is laid again, on the tower as that left it.
    const out = turn.mode === 'Lay' || !layers.flat().includes(hand) ? hand : null;
    const slots = layers.flat().map((block) => (block === out || block === null ? -1 : block));
    if (slots.slice(-3).every((block) => block < 0)) slots.length -= 3;
    if (out !== null) scene.held = { id: out, pose: [0, 0.3 * layers.length + 2, 0, 0, 0, 0, 1] };
    this.#touched = motion.touched;
    physics.order('load', thinness, slots, motion.poses);
    if (turn.mode === 'Fall') physics.order('fall');
    if (!motion.resting) physics.order('wake', motion.touched);

    const [ending, sizes] = [new AbortController(), new ResizeObserver(() => scene.refresh())];
    const { signal } = ending;
    window.addEventListener('igroteka:tower', (event) => this.#obey(/** @type {CustomEvent} */ (event)), { signal });
    for (const name of ['blur', 'pagehide', 'visibilitychange']) {
      window.addEventListener(name, () => this.#interrupt(), { signal });
    }
    for (const part of [this, this.children[0]]) sizes.observe(part);
    const stop = () => {
      ending.abort();
      sizes.disconnect();
      physics.stop();
      scene.stop();
      clearTimeout(this.#lowering);
    };
    this.#parts = { scene, physics, finger, stop };
    if (turn.mode === 'Lay') this.#lower(turn.slot);
  }

  disconnectedCallback() {
    this.#parts?.stop();
    this.#parts = undefined;
  }

  attributeChangedCallback() {
    if (!this.#parts) return;
    const { scene, finger } = this.#parts;
    /** @type {Turn[]} */
    const [before, turn] = [scene.turn, this.#read('turn')];
    scene.turn = turn;
    if (turn.mode !== before.mode) finger.cancel();
    if (turn.mode === 'Lay' && before.mode !== 'Lay') this.#lower(turn.slot);
    if (turn.chosen !== null && turn.chosen !== before.chosen) scene.camera.showCorner();
    scene.repaint();
  }

  /**
   * Once all is painted, where a block's near end is in the window, and a point one unit further out. It is a handle for
   * browser tests. While a block is in the hand, it finds the middle of a free slot instead.
   * @param {number} id
   */
  locate(id) {
    const scene = this.#parts?.scene;
    const box = (scene?.held ? scene.slots() : scene?.boxes)?.find((box) => box.id === id);
    if (!scene?.isPainted() || !box) return undefined;
    const [spot, reach] = scene.held ? [floorOf(box), 0] : [box, box.half[0]];
    return [0, 1].map((out) => scene.unplace(along(scene, spot, nearEnd(scene, box) * (reach + out))));
  }

  /** @param {string} name */
  #read(name) {
    return JSON.parse(this.dataset[name] ?? '');
  }

  #report = (/** @type {unknown} */ report) => {
    this.dispatchEvent(new CustomEvent('report', { detail: JSON.stringify(report) }));
  };

  /** @param {CustomEvent<string>} event */
  #obey({ detail }) {
    if (!this.#parts) return;
    const { scene, physics, finger } = this.#parts;
    const [[order, value]] = Object.entries(JSON.parse(detail));
    const box = scene.boxes.find(({ id }) => id === value);
    finger.cancel();
    if (order === 'Knock' && box) physics.order('knock', box.id, -nearEnd(scene, box));
    if (order === 'Draw' && box) physics.order('draw', box.id, wayOut(scene, box));
    if (order === 'Release') physics.order('release');
    if (order === 'Turn') scene.camera.turn(value);
    if (order === 'Step') this.#step(scene, value);
    scene.repaint();
  }

  /** Goes round a layer's blocks, or the free slots, as they lie on the screen. @param {Scene} scene @param {number} way */
  #step(scene, way) {
    const { mode, slot, chosen, free } = scene.turn;
    const row = mode === 'Hold' ? scene.slots() : scene.boxes.filter(({ id }) => free.includes(id));
    const ids = row.sort((a, b) => along(scene, a, 0)[0] - along(scene, b, 0)[0]).map(({ id }) => id);
    const next = ids.at((ids.indexOf(mode === 'Hold' ? slot : (chosen ?? -1)) + way) % ids.length);
    if (next !== undefined) this.#report(mode === 'Hold' ? { Aimed: next } : { Picked: next });
  }

  /** @param {number} slot */
  #lower(slot) {
    this.#laying = true;
    this.#lowering = setTimeout(() => {
      this.#lowering = 0;
      this.#parts?.physics.order('lay', slot);
    }, LOWERING_MS);
  }

  /** The hand lets go when the player looks away. */
  #interrupt() {
    if (!this.#parts) return;
    const { scene, physics, finger } = this.#parts;
    // A phone may drop a hidden page's canvases.
    scene.refresh();
    if (!scene.frame || scene.frame.resting) return finger.cancel();
    this.#save(scene.frame);
    finger.cancel();
    physics.order('release');
    this.#report('Released');
  }

  /** @param {Frame} frame */
  #save({ poses, resting }) {
    this.#savedAt = performance.now();
    this.#report({ Moved: { poses: [...poses], resting, touched: this.#touched } });
  }

  /** @type {(frame: Frame, current: boolean) => void} */
  #onFrame = (frame, current) => {
    if (!this.#parts) return;
    const { scene } = this.#parts;
    const { event, detail } = frame;
    const last = scene.frame;
    if (scene.turn.mode === 'Choose') this.#touched = scene.turn.chosen ?? this.#touched;
    if (event === 'out' && last) {
      scene.held = { id: detail, pose: poseAt(last.poses, detail) };
      this.#touched = null;
    }
    if (this.#laying && !this.#lowering && current && scene.turn.mode === 'Lay') {
      [this.#laying, scene.held] = [false, undefined];
      this.#report('Touchdown');
    }
    scene.show(frame);

    if (!last) this.#report('Ready');
    if (event === 'gave') this.#report({ Gave: detail });
    if (event === 'out') this.#report({ Out: detail });
    if (event === 'fell') this.#report('Fell');
    const overdue = !frame.resting && performance.now() - this.#savedAt > SAVE_MS;
    if ((event && event !== 'gave') || overdue) this.#save(frame);
    if (frame.resting && current && !this.#laying) this.#report('Rested');
  };
}

/** The way that a block sticks out already, or else towards the eye. @type {(scene: Scene, box: Box) => number} */
function wayOut(scene, box) {
  const around = scene.boxes.filter(({ centre }) => Math.abs(centre[1] - box.centre[1]) < 0.8);
  const out = dot(add(box.centre, mean(around.map(({ centre }) => centre)), -1), box.axes[0]);
  return Math.abs(out) > 0.3 ? Math.sign(out) : nearEnd(scene, box);
}

customElements.define('tower-scene', TowerScene);
