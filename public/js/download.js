// Trunk's loader tells this how the wasm's download is going. Trunk moves the file, so it can't import.

export default function watchDownload() {
  const bar = document.querySelector('#splash progress');
  return {
    /** @param {{ current: number, total: number }} bytes */
    onProgress({ current, total }) {
      bar?.setAttribute('value', `${current / total}`);
      window.dispatchEvent(new Event('igroteka:progress'));
    },
    onComplete() {
      window.dispatchEvent(new Event('igroteka:downloaded'));
    },
    /** @param {unknown} error The loader would swallow it. */
    onFailure(error) {
      reportError(error);
    },
  };
}
