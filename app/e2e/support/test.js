// What every browser test gets: a host, and a watch on the page that fails the test on a logged
// error, a request to another origin, a breach of the page's policy, or a secret outside a private screen.

import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { Host } from './host.js';

export { expect };

/** For whatever waits until the whole site is cached, which takes a busy machine many times its usual seconds. */
export const expectCaching = expect.configure({ timeout: 90_000 });

/** A worker runs one test at a time. */
let currentHost;

export const test = base.extend({
  /** Whether the app's pauses are cut short. Tests of the pauses themselves turn this off. */
  hurried: [true, { option: true }],

  /** Whether a company's first game has its pictures and coaching, as on a real phone. */
  coached: [false, { option: true }],

  /** How many times faster than life game time runs. */
  speed: [1, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find dependencies.
  host: async ({}, use) => {
    const host = new Host();
    currentHost = host;
    await host.start();
    await use(host);
    await host.stop();
    expect(host.strays).toEqual([]);
  },

  /** What the watch has seen. A test that expects a fault takes it out of this list. */
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  faults: async ({}, use, { project, title }) => {
    const faults = [];
    await use(faults);
    // A leak may be a race, so `cargo xtask test` looks for this file before it lets a test run again.
    for (const leak of faults.filter((fault) => /a secret in public|taps alone opened/.test(fault))) {
      appendFileSync(join(project.outputDir, 'leaks.txt'), `${title}: ${leak}\n`);
    }
    expect(faults).toEqual([]);
  },

  /** Puts the watch on a browser context. */
  watch: async ({ host, faults, hurried, speed, coached }, use) => {
    await use(async (context) => {
      context.on('weberror', (error) => faults.push(String(error.error())));
      context.on('console', (message) => {
        // The browser's own complaints about the network are expected offline.
        if (message.type() === 'error' && message.args().length > 0) faults.push(message.text());
      });
      context.on('request', (request) => {
        if (
          !request
            .url()
            .replace(/^blob:/, '')
            .startsWith(new URL(host.url).origin)
        )
          faults.push(`fetched ${request.url()}`);
      });
      await context.addInitScript(watchSecrets);
      await context.addInitScript(watchPolicy);
      await context.addInitScript(seedDeals);
      await context.addInitScript(listen);
      if (!coached) await context.addInitScript(withoutCoaching);
      if (speed !== 1) await context.addInitScript(speedUp, speed);
      if (hurried) await context.addInitScript(hurry);
    });
  },

  context: async ({ context, watch }, use) => {
    await watch(context);
    await use(context);
  },

  baseURL: ({ host }, use) => use(host.url),
});

function watchSecrets() {
  new MutationObserver(() => {
    if (document.querySelectorAll('[data-screen]').length > 1) console.error('two screens at once');
    for (const secret of document.querySelectorAll('[data-secret]')) {
      if (!secret.closest('[data-screen="private"]')) console.error(`a secret in public: ${secret.outerHTML}`);
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

function watchPolicy() {
  window.addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
    console.error(`the policy's ${effectiveDirective} blocked ${blockedURI}`),
  );
}

/** The same deals on every run, so that a failure can be repeated. */
export function seedDeals() {
  let state = 1;
  crypto.getRandomValues = (bytes) => {
    for (const index of bytes.keys()) {
      state = (state * 48271) % 0x7fffffff;
      bytes[index] = state >> 8;
    }
    return bytes;
  };
}

/** Keeps what the app has asked to be heard, for `heard`. */
function listen() {
  window.heard = [];
  for (const kind of ['tone', 'say', 'buzz', 'flash']) {
    window.addEventListener(`igroteka:${kind}`, ({ detail }) => window.heard.push(detail ? `${kind} ${detail}` : kind));
  }
}

/** A flag rather than a record, so that storage holds only what the test put there. */
export function withoutCoaching() {
  addEventListener('DOMContentLoaded', () => document.documentElement.toggleAttribute('data-no-coaching', true));
}

function hurry() {
  const setTimeout = window.setTimeout;
  window.setTimeout = (callback, ms, ...args) => setTimeout(callback, ms <= 1000 ? ms / 50 : ms, ...args);
}

/**
 * The bots' watchdog keeps its length, or their worker would be ended before it had started. It is the first timer
 * after a question, since `ask` in `platform/bots.rs` posts an array and sets it with nothing in between.
 */
function speedUp(speed) {
  const [setTimeout, now] = [window.setTimeout, performance.now.bind(performance)];
  const { postMessage } = Worker.prototype;
  let hasAsked = false;
  Worker.prototype.postMessage = function (message, ...rest) {
    hasAsked = Array.isArray(message);
    postMessage.call(this, message, ...rest);
  };
  window.setTimeout = (callback, ms, ...args) => {
    const wait = hasAsked ? ms : ms / speed;
    hasAsked = false;
    return setTimeout(callback, wait, ...args);
  };
  performance.now = () => now() * speed;
}

export const screen = (page, name) => page.locator(`[data-screen="${name}"]`);
export const move = (page, name) => page.locator(`[data-move="${name}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const reveal = (page, seat) => page.locator(`[data-testid="reveal"][data-seat="${seat}"]`);
export const stored = (page, key) => page.evaluate((key) => localStorage.getItem(`igroteka:${key}`), key);
export const store = (page, key, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(`igroteka:${key}`, text), [key, text]);
export const savedMatch = async (page, game, slot = 'save') => JSON.parse(await stored(page, `${slot}:${game}`)).match;
export const heard = (page) => page.evaluate(() => window.heard);

/** What a part of the page is made of, without the marks of deaf controls, which come and go with the clock. */
export const markup = async (part) => (await part.innerHTML()).replaceAll(' aria-disabled="true"', '');

/** Opens a secret by sliding its control up. */
export async function lift(control) {
  await expect(control).toBeEnabled();
  await control.hover();
  const [{ x, y, width, height }, { mouse }] = [await control.boundingBox(), control.page()];
  await mouse.down();
  await mouse.move(x + width / 2, y + height / 2 - 40);
  await mouse.up();
}

export function offlineReady(page) {
  currentHost.allowCaching();
  return expectCaching(page.locator('[data-offline="ready"]')).toBeAttached();
}
