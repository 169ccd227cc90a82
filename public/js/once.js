// Lets several askers share one piece of work.

/**
 * Does the `work` that has this name once, or again if it failed.
 * @template T
 * @param {Map<string, Promise<T>>} started
 * @param {string} name
 * @param {() => Promise<T>} work
 */
export function once(started, name, work) {
  const promise = started.get(name) ?? work();
  started.set(name, promise);
  promise.catch(() => started.get(name) === promise && started.delete(name));
  return promise;
}
