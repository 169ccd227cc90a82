// Runs the Tower's physics in real time: in fixed steps whatever the frame rate, and not at all at rest.

importScripts('tower.js');

const STEP_MS = 1000 / 60;
/** A phone that can't keep up gets slow motion, rather than ever more steps to catch up on. */
const MOST_STEPS = 4;

/**
 * `app/workers/physics/src/main.rs`.
 * @typedef {{ step(): string | undefined, detail(): number, resting(): boolean, poses(): Int32Array,
 *   slots(): Int32Array, feel(): Float32Array } & Record<string, (...args: unknown[]) => unknown>} Simulation
 * @typedef {{ Simulation: new (...args: unknown[]) => Simulation }} Physics
 */

/** @type {Physics & ((options: { module_or_path: string }) => Promise<unknown>)} */
// @ts-expect-error: tower.js, which the build generates, declares it.
const physics = wasm_bindgen;
const loading = physics({ module_or_path: 'tower_bg.wasm' });
/** The page hears of an error, but wouldn't hear of a rejection. @param {unknown} error */
const fail = (error) => self.reportError(error);
const started = new Promise((resolve) => loading.then(resolve, fail));

/** @type {Simulation} */
let tower;
/** How many orders have been carried out, so that the page can tell which a frame follows. */
let obeyed = 0;
/** When the next step is due; `undefined` at rest. @type {number | undefined} */
let due;

/** @param {MessageEvent<[string, ...unknown[]]>} event `load` or a method of the simulation, and its arguments. */
self.onmessage = async ({ data: [order, ...args] }) => {
  try {
    await started;
    obeyed++;
    if (order === 'load') load(args);
    else tower[order](...args);
    if (tower.resting()) post();
    else if (due === undefined) run();
  } catch (error) {
    fail(error);
  }
};

/** @param {unknown[]} args */
function load(args) {
  tower = new physics.Simulation(...args);
  // A new tower settles out of sight.
  while (!tower.resting()) if (tower.step() === 'fell') return post('fell');
}

function run() {
  const now = performance.now();
  due = Math.max(due ?? now, now - (MOST_STEPS - 1) * STEP_MS);
  for (; due <= now && !tower.resting(); due += STEP_MS) post(tower.step());
  if (tower.resting()) due = undefined;
  else setTimeout(run, due - performance.now());
}

/** @param {string} [event] */
function post(event) {
  const [poses, slots, feel] = [tower.poses(), tower.slots(), tower.feel()];
  self.postMessage({ event, detail: tower.detail(), resting: tower.resting(), obeyed, poses, slots, feel });
}
