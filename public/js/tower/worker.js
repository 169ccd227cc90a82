// Starts a worker under a watchdog, since it may never start, or may stop answering.

/** How many seconds of silence make a failure. The first is long enough to fetch and compile the physics on a slow phone. */
const [FIRST_TIMEOUT, TIMEOUT] = [30, 5];

/**
 * Calls `onFailure`, once, if the worker can't be made, throws, sends a message that `onMessage` throws on, or is
 * silent while it owes a message. It owes one after each that it is sent, and after `expect`.
 * @template Message
 * @param {string} address
 * @param {WorkerOptions} options
 * @param {(message: Message) => void} onMessage
 * @param {() => void} onFailure
 */
export function startWorker(address, options, onMessage, onFailure) {
  /** @type {Worker | undefined} */
  let worker;
  let [secondsLeft, watchdog, stopped] = [FIRST_TIMEOUT, 0, false];
  const stop = () => {
    stopped = true;
    clearInterval(watchdog);
    worker?.terminate();
  };
  const fail = () => {
    if (stopped) return;
    stop();
    onFailure();
  };
  // Ticks are counted rather than time, so that a page that was hidden or frozen doesn't blame the worker.
  const tick = () => {
    if (!document.hidden && --secondsLeft <= 0) fail();
  };
  const expect = () => {
    if (!stopped) watchdog ||= setInterval(tick, 1000);
  };
  try {
    worker = new Worker(address, options);
    worker.onerror = (event) => {
      event.preventDefault();
      fail();
    };
    worker.onmessage = ({ data }) => {
      clearInterval(watchdog);
      [secondsLeft, watchdog] = [TIMEOUT, 0];
      try {
        onMessage(data);
      } catch (error) {
        console.error(error);
        fail();
      }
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
