// What the browser's benchmarks share. `cargo xtask bench` runs them, and prints what they report.

import { appendFileSync } from 'node:fs';

export function report(figure, value, unit, budget = null) {
  const line = { figure, value: Number(value.toPrecision(3)), unit, budget };
  appendFileSync(process.env.IGROTEKA_FIGURES, `${JSON.stringify(line)}\n`);
}

export const percentile = (values, share) =>
  values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];

/** Slows the page's own thread four times, to something like a cheap phone. Returns what undoes it. */
export async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return () => session.send('Emulation.setCPUThrottlingRate', { rate: 1 }).then(() => session.detach());
}

/** Returns what reads the milliseconds that the page's main thread has run for, however busy the machine is. */
export async function threadClock(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
  };
}
