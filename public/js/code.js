// Fetches the parts into which a release's wasm is split, and joins them to the running app. See docs/splitting.md.

import { flags } from './flags.js';
import { once } from './once.js';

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
const started = new Promise((resolve) => {
  window.addEventListener('TrunkApplicationStarted', (event) => {
    joined.app = /** @type {CustomEvent} */ (event).detail.wasm;
    resolve(undefined);
  });
});

/**
 * A part, after all that it builds on.
 * @param {string | null | undefined} name
 * @returns {string[]}
 */
const chain = (name) => (name && files[name] ? [...chain(files[name].parent), name] : []);

/** @param {number} pointer */
const partOf = (pointer) => entrances.find((entrance) => entrance.pointer === pointer)?.file;

/** @param {string} name */
function compile(name) {
  return once(compiled, name, async () => {
    const { address, integrity } = files[name];
    // Not compiled as a stream: the hash has to see all of it first, and a host may not know wasm's media type.
    return WebAssembly.compile(await (await fetch(address, { integrity })).arrayBuffer());
  });
}

/**
 * Joins a part to the running app, after all that it builds on. They are fetched side by side.
 * @param {string | undefined} part
 */
async function join(part) {
  await Promise.all([started, ...chain(part).map(compile)]);
  for (const name of chain(part)) {
    await once(joining, name, async () => {
      joined[name] = (await WebAssembly.instantiate(await compile(name), joined)).exports;
    });
  }
}

/**
 * Reloads a page that no cache stands behind, if its host has moved on to a build without one of these parts.
 * @param {string[]} parts
 */
async function reloadIfReplaced(parts) {
  const response = await fetch('./', { cache: 'no-cache' });
  const page = response.ok ? await response.text() : '';
  const isGone = parts.some((name) => !page.includes(files[name].address));
  if (page.includes('id="parts"') && isGone && !('memory' in flags)) location.reload();
}

/**
 * Whether a function of the app can be called.
 * @param {number} pointer
 */
export function isLoaded(pointer) {
  return chain(partOf(pointer)).every((name) => name in joined);
}

/**
 * Makes a function of the app callable.
 * @param {number} pointer
 */
export function load(pointer) {
  return join(partOf(pointer)).catch((error) => {
    reloadIfReplaced(chain(partOf(pointer))).catch(() => {});
    throw error;
  });
}

/**
 * Gets what an entrance needs, before the app asks for it.
 * @param {string} name An entrance's, such as a game's id.
 */
export function prepare(name) {
  return join(entrances.find((entrance) => entrance.name === name.replaceAll('-', '_'))?.file);
}

/** Gets every part, one by one so that a tap waits for little. A failure is the app's to tell, when it asks. */
export async function prepareAll() {
  for (const name of Object.keys(files)) await join(name).catch(() => {});
}
