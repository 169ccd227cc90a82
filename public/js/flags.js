// These scripts and the wasm talk through `data-*` flags on <html>; docs/offline.md lists them.

export const flags = document.documentElement.dataset;

/**
 * Sets or clears a flag, and tells the app.
 * @param {string} name
 * @param {string | null} value
 */
export function setFlag(name, value) {
  if (value === null) delete flags[name];
  else flags[name] = value;
  window.dispatchEvent(new Event('igroteka:flags'));
}

/**
 * @param {string} name
 * @param {() => void} listener Called when the flag changes.
 */
export function onFlag(name, listener) {
  new MutationObserver(listener).observe(document.documentElement, { attributeFilter: [`data-${name}`] });
}
