// Starting a worker that may never start.

/** Long enough to fetch and compile the physics on a slow phone. */
const PATIENCE_MS = 30_000;

/**
 * Calls `onFailure` if the worker can't be made, throws, or doesn't answer its first message that
 * isn't a handover.
 * @template Message
 * @param {string} address
 * @param {WorkerOptions} options
 * @param {(message: Message) => void} onMessage
 * @param {() => void} onFailure
 */
export function hire(address, options, onMessage, onFailure) {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {number | undefined} */
  let patience;
  const stop = () => {
    clearTimeout(patience);
    worker?.terminate();
  };
  const fail = () => {
    stop();
    onFailure();
  };
  try {
    worker = new Worker(address, options);
    worker.onerror = (event) => {
      event.preventDefault();
      fail();
    };
    worker.onmessage = ({ data }) => {
      clearTimeout(patience);
      onMessage(data);
    };
  } catch {
    queueMicrotask(fail);
  }
  /** @type {(message: unknown, transfer?: Transferable[]) => void} */
  const send = (message, transfer) => {
    if (!transfer) patience ??= setTimeout(fail, PATIENCE_MS);
    worker?.postMessage(message, transfer ?? []);
  };
  return { send, stop };
}
