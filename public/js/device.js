// What kind of phone this is, for the faults that no feature test can find.

/** An iPad says that it is a Mac, but has a touch screen. */
export const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** Whether the app was opened from its icon. On iOS the media query may fail, so its own flag is asked too. */
export const isInstalled =
  matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone === true);

/**
 * Whether this is iOS older than a version. An iPad gives no system version, but Safari's is the same.
 * A device that gives neither counts as old.
 * @param {number} major
 * @param {number} minor
 */
export function isIosBefore(major, minor) {
  const [, first = 0, second = 0] = navigator.userAgent.match(/(?: OS |Version\/)(\d+)[_.](\d+)/) ?? [];
  return isIos && (Number(first) - major || Number(second) - minor) < 0;
}
