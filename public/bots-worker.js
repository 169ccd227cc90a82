// Starts the bots' wasm. It listens from the first moment, so an early question isn't lost.

importScripts('bots.js');

/**
 * @typedef {{ answer: (game: string, question: string) => string | undefined }} Exports
 * @typedef {Exports & ((options: { module_or_path: string }) => Promise<unknown>)} Bindings
 */

/** @type {Bindings} */
// @ts-expect-error: bots.js, which the build generates, declares it.
const bots = wasm_bindgen;
const loaded = bots({ module_or_path: 'bots_bg.wasm' });

/** @param {MessageEvent<[string, string]>} event A game's id, and the question. */
self.onmessage = async ({ data: [game, question] }) => {
  try {
    await loaded;
    self.postMessage(bots.answer(game, question));
  } catch (error) {
    // The page hears of an error and starts a new worker, but wouldn't hear of a rejection.
    self.reportError(error);
  }
};
