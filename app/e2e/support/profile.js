// A browser that can be closed and started again, and keeps its storage and caches as a phone does.

import { test as base, offlineReady } from './test.js';

export const test = base.extend({
  /** Starts the browser on the test's own profile, with any init `scripts`. Returns a page that is ready offline. */
  launch: async ({ playwright, launchOptions, viewport, locale, host, watch }, use, info) => {
    const options = { ...launchOptions, viewport, locale, baseURL: host.url, hasTouch: true, reducedMotion: 'reduce' };
    let context;
    await use(async (...scripts) => {
      context = await playwright.chromium.launchPersistentContext(info.outputPath('profile'), options);
      await watch(context);
      for (const script of scripts) await context.addInitScript(script);
      const page = await context.newPage();
      await page.goto('./');
      await offlineReady(page);
      return page;
    });
    await context?.close();
  },
});
