// Starts the decoder's wasm, and answers a file's bytes with its text, or with null if the wasm can't be had.

/**
 * @typedef {{ decode: (file: Uint8Array, russian: boolean) => string }} DecoderExports
 * @typedef {DecoderExports & ((options: { module_or_path: string }) => Promise<unknown>)} DecoderBindings
 */

/** @param {MessageEvent<[Uint8Array, boolean]>} event The file, and whether it is likely to be Russian. */
self.onmessage = async ({ data: [file, russian] }) => {
  try {
    importScripts('decoder.js');
    /** @type {DecoderBindings} */
    // @ts-expect-error: decoder.js, which the build generates, declares it.
    const decoder = wasm_bindgen;
    await decoder({ module_or_path: 'decoder_bg.wasm' });
    self.postMessage(decoder.decode(file, russian));
  } catch {
    self.postMessage(null);
  }
};
