// <tower-scene>: the tower in 3D, between a finger, the physics and the app. It knows no rules.
// The `tower-messages` crate defines its attributes, commands and events.

import { floorOf, poseAt } from './boxes.js';
import { along, gestureAt, nearEnd } from './gestures.js';
import { parseSavedTower, parseSceneCommand, parseSceneState } from './messages.js';
import { Physics } from './physics.js';
import { PointerTracker } from './pointer.js';
import { Scene } from './scene.js';
import { add, dot, mean } from './vector.js';

/** @import { Box } from './boxes.js' */
/** @import { PhysicsFrame, SceneCommand, SceneEvent, SceneState } from 'tower-messages' */

/** While the tower moves it is saved this often, so that a reload can't undo a wobble. */
const SAVE_MS = 400;
/** How long a block is seen to come down before the physics takes it. */
const LOWERING_MS = 240;

class TowerScene extends HTMLElement {
  static observedAttributes = ['data-turn'];

  /** @type {{ scene: Scene, physics: Physics, pointer: PointerTracker, stop(): void } | undefined} */
  #parts;
  /** The block that was last handled. @type {number | null} */
  #touched = null;
  #savedAt = 0;
  /** The timer of a block that is coming down, and whether the physics has yet to take it. */
  #lowering = 0;
  #laying = false;

  connectedCallback() {
    this.#orFail(() => this.#start());
  }

  disconnectedCallback() {
    this.#stop();
  }

  attributeChangedCallback() {
    if (this.#parts) this.#orFail(() => this.#update(parseSceneState(this.dataset.turn)));
  }

  #start() {
    const { thinness, layers, held, motion } = parseSavedTower(this.dataset.stack);
    const turn = parseSceneState(this.dataset.turn);
    const fail = () => this.#report('Failed');
    const [scene, physics] = [new Scene(this, thinness, turn, fail), new Physics(this.#onFrame, fail)];
    const pointer = new PointerTracker(this, scene.toCanvas, (at) => gestureAt(scene, physics, this.#report, at));

    // A block that was being laid when the game was saved is taken off, and laid again.
    const out = turn.mode === 'Lay' || !layers.flat().includes(held) ? held : null;
    for (const layer of layers) if (layer.includes(out)) layer[layer.indexOf(out)] = null;
    if (out !== null) scene.held = { id: out, pose: [0, 0.3 * layers.length + 2, 0, 0, 0, 0, 1] };
    if (layers.at(-1)?.every((block) => block === null)) layers.pop();
    this.#touched = motion.touched;
    physics.send({ Load: { thinness, layers, poses: motion.poses } });
    if (turn.mode === 'Fall') physics.send('Fall');
    if (!motion.resting) physics.send({ Wake: motion.touched });

    const [ending, sizes] = [new AbortController(), new ResizeObserver(() => scene.refresh())];
    const { signal } = ending;
    const onCommand = (/** @type {Event} */ event) =>
      this.#orFail(() => this.#apply(parseSceneCommand(/** @type {CustomEvent<string>} */ (event).detail)));
    window.addEventListener('igroteka:tower', onCommand, { signal });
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
    this.#parts = { scene, physics, pointer, stop };
    if (turn.mode === 'Lay') this.#lower(turn.slot);
  }

  #stop() {
    this.#parts?.stop();
    this.#parts = undefined;
  }

  /** Runs code that reads a message. If it throws, that is logged, and the scene fails. @param {() => void} read */
  #orFail(read) {
    try {
      read();
    } catch (error) {
      console.error(error);
      this.#stop();
      // The app may be in the middle of rendering this element, so it is told afterwards.
      queueMicrotask(() => this.#report('Failed'));
    }
  }

  /** @param {SceneState} turn */
  #update(turn) {
    if (!this.#parts) return;
    const { scene, pointer } = this.#parts;
    const before = scene.turn;
    scene.turn = turn;
    if (turn.mode !== before.mode) pointer.cancel();
    if (turn.mode === 'Lay' && before.mode !== 'Lay') this.#lower(turn.slot);
    // The view must hold still under a finger that is pulling.
    if (turn.chosen !== null && turn.chosen !== before.chosen && !scene.pull) scene.camera.showCorner();
    scene.repaint();
  }

  /**
   * Once all is painted, where a block's near end is in the window, and a point one unit further out. It is a handle for
   * browser tests. While a block is held, it finds the middle of a free slot instead.
   * @param {number} id
   */
  locate(id) {
    const scene = this.#parts?.scene;
    const box = (scene?.held ? scene.slots() : scene?.boxes)?.find((box) => box.id === id);
    if (!scene?.isPainted() || !box) return undefined;
    const [spot, reach] = scene.held ? [floorOf(box), 0] : [box, box.half[0]];
    return [0, 1].map((out) => scene.toWindow(along(scene, spot, nearEnd(scene, box) * (reach + out))));
  }

  #report = (/** @type {SceneEvent} */ event) => {
    this.dispatchEvent(new CustomEvent('report', { detail: JSON.stringify(event) }));
  };

  /** @param {SceneCommand} command */
  #apply(command) {
    if (!this.#parts) return;
    const { scene, physics, pointer } = this.#parts;
    const box = 'block' in command && scene.boxes.find(({ id }) => id === command.block);
    pointer.cancel();
    switch (command.type) {
      case 'Knock':
        if (box) physics.send({ Knock: { block: box.id, direction: -nearEnd(scene, box) } });
        break;
      case 'Pull':
        if (box) physics.send({ Pull: { block: box.id, direction: pullDirection(scene, box) } });
        break;
      case 'Release':
        physics.send('Release');
        break;
      case 'Rotate':
        scene.camera.turn(command.quarters);
        break;
      case 'SelectNext':
        this.#selectNext(scene, command.direction);
        break;
      default:
        // `tsc` fails here if a command has no case.
        /** @satisfies {never} */ (command);
    }
    scene.repaint();
  }

  /**
   * Chooses the next block of a layer, or the next free slot, in their order on the screen.
   * @param {Scene} scene
   * @param {number} direction
   */
  #selectNext(scene, direction) {
    const { mode, slot, chosen, free } = scene.turn;
    const row = mode === 'Hold' ? scene.slots() : scene.boxes.filter(({ id }) => free.includes(id));
    const ids = row.sort((a, b) => along(scene, a, 0)[0] - along(scene, b, 0)[0]).map(({ id }) => id);
    const next = ids.at((ids.indexOf(mode === 'Hold' ? slot : (chosen ?? -1)) + direction) % ids.length);
    if (next !== undefined) this.#report(mode === 'Hold' ? { Aimed: next } : { Selected: next });
  }

  /** @param {number} slot */
  #lower(slot) {
    this.#laying = true;
    this.#lowering = setTimeout(() => {
      this.#lowering = 0;
      this.#parts?.physics.send({ Lay: slot });
    }, LOWERING_MS);
  }

  /** Saves, and lets go of the block, when the page loses the focus or is hidden. */
  #interrupt() {
    if (!this.#parts) return;
    const { scene, physics, pointer } = this.#parts;
    // A phone may drop a hidden page's canvases.
    scene.refresh();
    if (!scene.frame || scene.frame.resting) return pointer.cancel();
    this.#save(scene.frame);
    pointer.cancel();
    physics.send('Release');
    this.#report('Released');
  }

  /** @param {PhysicsFrame} frame */
  #save({ poses, resting }) {
    this.#savedAt = performance.now();
    this.#report({ Moved: { poses, resting, touched: this.#touched } });
  }

  /** @type {(frame: PhysicsFrame, current: boolean) => void} */
  #onFrame = (frame, current) => {
    if (!this.#parts) return;
    const { scene } = this.#parts;
    const { event } = frame;
    const last = scene.frame;
    if (scene.turn.mode === 'Choose') this.#touched = scene.turn.chosen ?? this.#touched;
    if (event?.type === 'Out' && last) {
      scene.held = { id: event.value, pose: poseAt(last.poses, event.value) };
      this.#touched = null;
    }
    if (this.#laying && !this.#lowering && current && scene.turn.mode === 'Lay') {
      [this.#laying, scene.held] = [false, undefined];
      this.#report('Touchdown');
    }
    scene.show(frame);

    if (!last) this.#report('Ready');
    if (event?.type === 'Knocked') this.#report({ Knocked: event.value });
    if (event?.type === 'Out') this.#report({ Out: event.value });
    if (event?.type === 'Fell') this.#report('Fell');
    const overdue = !frame.resting && performance.now() - this.#savedAt > SAVE_MS;
    if ((event && event.type !== 'Knocked') || overdue) this.#save(frame);
    if (frame.resting && current && !this.#laying) this.#report('Rested');
  };
}

/**
 * A button pulls a block the way that it sticks out already, or else towards the eye.
 * @type {(scene: Scene, box: Box) => number}
 */
function pullDirection(scene, box) {
  const around = scene.boxes.filter(({ centre }) => Math.abs(centre[1] - box.centre[1]) < 0.8);
  const out = dot(add(box.centre, mean(around.map(({ centre }) => centre)), -1), box.axes[0]);
  return Math.abs(out) > 0.3 ? Math.sign(out) : nearEnd(scene, box);
}

customElements.define('tower-scene', TowerScene);
