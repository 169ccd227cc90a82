// Shows the progress of the wasm's download, as Trunk's loader reports it. Trunk moves this file, so it can't import.

export default function watchDownload() {
  return {
    /** @param {{ current: number, total: number }} bytes */
    onProgress({ current, total }) {
      for (const bar of document.querySelectorAll('#splash progress')) bar.setAttribute('value', `${current / total}`);
      window.dispatchEvent(new Event('igroteka:progress'));
    },
    /** @param {unknown} error It is reported here, since the loader would swallow it. */
    onFailure(error) {
      reportError(error);
    },
  };
}
