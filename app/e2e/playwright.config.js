// `cargo xtask test` and `cargo xtask e2e` say where the browser and the built site are.

import { defineConfig } from '@playwright/test';

export default defineConfig({
  // The shared specs are in this folder, and each game's own in `app/src/games/<game>/e2e`.
  testDir: '..',
  outputDir: '../../target/e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.IGROTEKA_HEADLESS_SHELL ?? process.env.IGROTEKA_BROWSER,
      args: ['--disable-gpu', '--disable-quic'],
    },
  },
});
