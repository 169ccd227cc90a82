// Fetches the parts into which a release's wasm is split, and joins them to the running app. See docs/splitting.md.

import { flags } from './flags.js';

/**
 * What the build has written into the page. A development build is whole, and has none.
 * @type {{
 *   files: Record<string, { address: string, integrity: string, parent: string | null }>,
 *   entrances: { name: string, pointer: number, file: string }[],
 * }}
 */
const { files, entrances } = JSON.parse(document.getElementById('parts')?.textContent ?? '{"files":{},"entrances":[]}');

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiled = new Map();
/** @type {Map<string, Promise<void>>} */
const joining = new Map();
/** The exports of each part that has joined, by its name. @type {WebAssembly.Imports} */
const joined = {};

/**
 * A part, after all that it builds on.
 * @param {string | null | undefined} name
 * @returns {string[]}
 */
const chain = (name) => (name && files[name] ? [...chain(files[name].parent), name] : []);

/** @param {number} pointer */
const partsFor = (pointer) => chain(entrances.find((entrance) => entrance.pointer === pointer)?.file);

/**
 * Does a part's `work` once, or again if it failed.
 * @template T
 * @param {Map<string, Promise<T>>} started
 * @param {string} name
 * @param {() => Promise<T>} work
 */
function once(started, name, work) {
  const promise = started.get(name) ?? work();
  started.set(name, promise);
  promise.catch(() => started.get(name) === promise && started.delete(name));
  return promise;
}

/** @param {string} name */
function compile(name) {
  return once(compiled, name, async () => {
    const { address, integrity } = files[name];
    // Not compiled as a stream: the hash has to see all of it first, and a host may not know wasm's media type.
    return WebAssembly.compile(await (await fetch(address, { integrity })).arrayBuffer());
  });
}

/**
 * Reloads a page that no cache stands behind, if its host has moved on to a build without this part.
 * @param {string} name
 */
async function reloadIfReplaced(name) {
  const response = await fetch('./', { cache: 'no-cache' });
  const page = response.ok ? await response.text() : '';
  if (page.includes('id="parts"') && !page.includes(files[name].address) && !('memory' in flags)) location.reload();
}

/**
 * Whether a function of the app can be called.
 * @param {number} pointer
 */
export function isLoaded(pointer) {
  return partsFor(pointer).every((name) => name in joined);
}

/**
 * Makes a function of the app callable.
 * @param {number} pointer
 * @param {WebAssembly.ModuleImports} app The exports of the app's own wasm.
 */
export async function load(pointer, app) {
  joined.app = app;
  const parts = partsFor(pointer);
  parts.forEach(compile);
  for (const name of parts) {
    await once(joining, name, async () => {
      joined[name] = (await WebAssembly.instantiate(await compile(name), joined)).exports;
    }).catch((error) => {
      reloadIfReplaced(name).catch(() => {});
      throw error;
    });
  }
}

/**
 * Fetches and compiles what an entrance needs, before the app asks for it.
 * @param {string} name An entrance's, such as a game's id.
 */
export function prepare(name) {
  const entrance = entrances.find((entrance) => entrance.name === name.replaceAll('-', '_'));
  return Promise.allSettled(chain(entrance?.file).map(compile));
}
