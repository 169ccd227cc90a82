// Starting a worker that may never start, and may stop answering.

/** In seconds. The first is long enough to fetch and compile the physics on a slow phone. */
const [FIRST_PATIENCE, PATIENCE] = [30, 5];

/**
 * Calls `onFailure`, once, if the worker can't be made, throws, or is silent while it owes a message. It owes one
 * after each that it is sent, and after `expect`.
 * @template Message
 * @param {string} address
 * @param {WorkerOptions} options
 * @param {(message: Message) => void} onMessage
 * @param {() => void} onFailure
 */
export function hire(address, options, onMessage, onFailure) {
  /** @type {Worker | undefined} */
  let worker;
  let [patience, watch, stopped] = [FIRST_PATIENCE, 0, false];
  const stop = () => {
    stopped = true;
    clearInterval(watch);
    worker?.terminate();
  };
  const fail = () => {
    if (stopped) return;
    stop();
    onFailure();
  };
  // Ticks are counted rather than time, so that a page that was hidden or frozen doesn't blame the worker.
  const tick = () => {
    if (!document.hidden && --patience <= 0) fail();
  };
  const expect = () => {
    if (!stopped) watch ||= setInterval(tick, 1000);
  };
  try {
    worker = new Worker(address, options);
    worker.onerror = (event) => {
      event.preventDefault();
      fail();
    };
    worker.onmessage = ({ data }) => {
      clearInterval(watch);
      [patience, watch] = [PATIENCE, 0];
      onMessage(data);
    };
  } catch {
    queueMicrotask(fail);
  }
  /** @param {unknown} message */
  const send = (message) => {
    expect();
    worker?.postMessage(message);
  };
  return { send, expect, stop };
}
