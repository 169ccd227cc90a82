// Fetches what comes with a game besides its code: its styles, the sprites and its words. See docs/styles.md.

/** @type {Map<string, Promise<any>>} */
const started = new Map();

/**
 * Does the `work` for a file once, or again if it failed.
 * @template T
 * @param {string} path
 * @param {(path: string) => Promise<T>} work
 * @returns {Promise<T>}
 */
function once(path, work) {
  const promise = started.get(path) ?? work(path);
  started.set(path, promise);
  promise.catch(() => started.get(path) === promise && started.delete(path));
  return promise;
}

/** @param {string} path */
async function fetchText(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

/** @param {string} href */
function addStylesheet(href) {
  return new Promise((onload, fail) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload });
    link.onerror = () => {
      link.remove();
      fail(new Error(`${href} didn't come`));
    };
    document.head.append(link);
  });
}

/** @param {string} path */
async function addSprites(path) {
  const markup = await fetchText(path);
  if (!markup.startsWith('<svg')) throw new Error(`${path} has no sprites`);
  document.body.insertAdjacentHTML('beforeend', markup);
}

/** Adds what all the games share. */
export function addSharedLooks() {
  return Promise.all([once('styles/kit.css', addStylesheet), once('art/sprites.html', addSprites)]);
}

/**
 * Adds all that a game's screens are drawn with.
 * @param {string} game
 */
export function addLooks(game) {
  return Promise.all([addSharedLooks(), once(`styles/${game}.css`, addStylesheet)]);
}

/**
 * A file of words, which may have been asked for ahead of the app.
 * @param {string} name A language, or a language and a game, as in `ru/durak`.
 */
export function words(name) {
  return once(`text/${name}.ftl`, fetchText);
}
