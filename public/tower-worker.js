// Runs the Tower's physics in real time: in fixed steps whatever the frame rate, and not at all at rest.
// Commands and frames pass through as JSON text, which only the wasm and the scene read.

importScripts('tower.js');

const STEP_MS = 1000 / 60;
/** A phone that can't keep up gets slow motion, rather than ever more steps to catch up on. */
const MOST_STEPS = 4;

/**
 * What `app/workers/physics/src/main.rs` exports.
 * @typedef {{ apply(command: string): string | undefined, step(): string, resting(): boolean }} Simulation
 */

/** @type {{ Simulation: new () => Simulation } & ((options: { module_or_path: string }) => Promise<unknown>)} */
// @ts-expect-error: tower.js, which the build generates, declares it.
const physics = wasm_bindgen;
const loading = physics({ module_or_path: 'tower_bg.wasm' });
/** Tells the page of a failure: it hears of a worker's errors, but not of its rejections. @param {unknown} error */
const fail = (error) => self.reportError(error);
/** @type {Promise<Simulation>} */
const started = new Promise((resolve) => loading.then(() => resolve(new physics.Simulation()), fail));

/** When the next step is due; `undefined` at rest. @type {number | undefined} */
let due;

/** @param {MessageEvent<string>} event */
self.onmessage = async ({ data: command }) => {
  try {
    const simulation = await started;
    const frame = simulation.apply(command);
    if (frame) self.postMessage(frame);
    if (!simulation.resting() && due === undefined) run(simulation);
  } catch (error) {
    console.error(error);
    fail(error);
  }
};

/** @param {Simulation} simulation */
function run(simulation) {
  const now = performance.now();
  due = Math.max(due ?? now, now - (MOST_STEPS - 1) * STEP_MS);
  for (; due <= now && !simulation.resting(); due += STEP_MS) self.postMessage(simulation.step());
  if (simulation.resting()) due = undefined;
  else setTimeout(() => run(simulation), due - performance.now());
}
