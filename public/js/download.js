// Shows the progress of the wasm's download, as Trunk's loader reports it. Trunk moves this file, so it can't import.

export default function watchDownload() {
  // From the cache there is no progress to show, and unwatched the wasm goes straight to the compiler.
  if (navigator.serviceWorker?.controller) return undefined;
  return {
    /** @param {{ current: number, total: number }} bytes */
    onProgress({ current, total }) {
      for (const bar of document.querySelectorAll('#splash progress')) bar.setAttribute('value', `${current / total}`);
      window.dispatchEvent(new Event('igroteka:progress'));
    },
    onComplete() {
      window.dispatchEvent(new Event('igroteka:downloaded'));
    },
    /** @param {unknown} error It is reported here, since the loader would swallow it. */
    onFailure(error) {
      reportError(error);
    },
  };
}
