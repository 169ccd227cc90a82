// Starts the decoder's wasm, and answers a file's bytes with its text.

importScripts('decoder.js');

/**
 * @typedef {{ decode: (file: Uint8Array, russian: boolean) => string }} DecoderExports
 * @typedef {DecoderExports & ((options: { module_or_path: string }) => Promise<unknown>)} DecoderBindings
 */

/** @type {DecoderBindings} */
// @ts-expect-error: decoder.js, which the build generates, declares it.
const decoder = wasm_bindgen;

/** @param {MessageEvent<[Uint8Array, boolean]>} event The file, and whether it is likely to be Russian. */
self.onmessage = async ({ data: [file, russian] }) => {
  try {
    await decoder({ module_or_path: 'decoder_bg.wasm' });
    self.postMessage(decoder.decode(file, russian));
  } catch {
    self.postMessage(null);
  }
};
