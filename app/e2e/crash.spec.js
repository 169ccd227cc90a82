import { card, onTable, sitDown } from '../src/games/durak/e2e/support.js';
import { expect, lift, move, reveal, screen, stored, test } from './support/test.js';

const GAME = { hands: ['7S 8D 9D', '8S 9C 10C'] };
/** The bot leads as soon as the table opens. */
const BOT_GAME = { hands: ['7S QH', '8S 9C 10C', '9D 10D'], bots: { 0: 'plain' } };

const crashScreen = (page) => page.locator('#crash');
const restart = (page, name = 'Restart') => page.getByRole('button', { name }).click();

/** Makes the app panic the next time it draws. */
function breakDrawing() {
  document.createElement = () => {
    throw new Error('No elements');
  };
}

async function crashAtReveal(page, seat) {
  await page.evaluate(breakDrawing);
  await lift(reveal(page, seat));
  await expect(crashScreen(page)).toBeVisible();
}

const expectPanic = (faults) => expect(faults.splice(0).join()).toContain('panicked');

test('a panic takes the hand out of the page, and Restart lands on the table', async ({ page, faults }) => {
  await sitDown(page, GAME);
  await lift(reveal(page, 0));
  await expect(card(page, '7S')).toBeVisible();
  await page.evaluate(breakDrawing);
  await page.getByRole('button', { name: 'Rules' }).click();

  await expect(page.getByRole('heading')).toHaveText('Something broke');
  await expect(page.locator('[data-secret], [data-card]')).toHaveCount(0);
  await expect(page.locator('html')).not.toHaveAttribute('data-awake');
  await restart(page);
  await expect(screen(page, 'table')).toBeVisible();
  await expect(reveal(page, 0)).toBeEnabled();
  expectPanic(faults);
});

test('an exception thrown through the wasm is a crash too', async ({ page, faults }) => {
  await sitDown(page, GAME);
  await page.evaluate(() => {
    document.createTextNode = () => {
      throw new Error('No text');
    };
  });
  await lift(reveal(page, 0));
  await restart(page);
  await expect(screen(page, 'table')).toBeVisible();
  expect(faults.splice(0).join()).toContain('No text');
});

test('the crash screen and a failed start speak the chosen language', async ({ page, faults }) => {
  await page.goto('./#/settings');
  await page.getByRole('button', { name: 'Русский' }).click();
  await expect(page).toHaveTitle('Игротека');
  await page.addInitScript(breakDrawing);
  await page.reload();
  await expect(page.getByRole('heading')).toHaveText('Что-то сломалось');
  await expect(page.getByRole('button', { name: 'Перезапустить' })).toBeVisible();

  await page.addInitScript(() => delete window.WebAssembly);
  await restart(page, 'Перезапустить');
  await expect(page.getByText('Не запускается?')).toBeVisible();
  await page.close();
  expectPanic(faults);
});

test('a game is set aside after two crashes with no move between them', async ({ page, faults }) => {
  await sitDown(page, GAME);
  await crashAtReveal(page, 0);
  await restart(page);
  await lift(reveal(page, 0));
  await card(page, '7S').click();
  await move(page, 'lead').click();
  await expect(reveal(page, 1)).toBeEnabled();
  await crashAtReveal(page, 1);
  await restart(page);
  await expect(onTable(page, '7S')).toBeVisible();
  await crashAtReveal(page, 1);
  const save = await stored(page, 'save:durak');
  await restart(page);

  await expect(screen(page, 'setup')).toContainText('set aside in Settings');
  expect(await stored(page, 'aside:1:save:durak')).toBe(save);
  expectPanic(faults);
});

test('nothing plays on behind the crash screen', async ({ page, host }) => {
  // Holds the bot's answer back until after the crash.
  const asked = new Promise((resolve) => {
    host.intercept = (path, response) => {
      if (path === 'bots_bg.wasm') resolve(response);
      return path === 'bots_bg.wasm';
    };
  });
  await page.addInitScript(() => {
    window.answered = new Promise((resolve) => {
      window.Worker = class extends Worker {
        constructor(address) {
          super(address);
          this.addEventListener('message', () => setTimeout(resolve));
        }
      };
    });
  });
  await sitDown(page, BOT_GAME);
  const response = await asked;
  await page.evaluate(() => window.dispatchEvent(new Event('igroteka:crash')));
  const save = await stored(page, 'save:durak');

  host.intercept = () => false;
  response.writeHead(307, { location: 'bots_bg.wasm' }).end();
  await page.evaluate(() => window.answered);
  expect(await stored(page, 'save:durak')).toBe(save);
  await expect(page.locator('html')).not.toHaveAttribute('data-awake');
});

test('without WebAssembly the page says so at once', async ({ page, faults }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto('./');
  // A page that is merely slow shows the same words, but only after eight seconds.
  await expect(page.getByText('the games need JavaScript and WebAssembly')).toHaveCSS('opacity', '1', {
    timeout: 5000,
  });
  await expect(page.getByText('Не запускается?')).toBeHidden();
  await page.close();
  expect(faults.splice(0)).toEqual([expect.stringContaining('WebAssembly')]);
});

test('bots think in a worker, and a new one takes over when it dies', async ({ page, faults }) => {
  const started = page.waitForEvent('worker');
  await sitDown(page, { hands: ['7S 7D 7C', '8S 9C 10C 8D'], bots: { 1: 'plain' } });
  await lift(reveal(page, 0));
  await card(page, '7S').click();
  await move(page, 'lead').click();
  const worker = await started;
  expect(worker.url()).toMatch(/bots-worker\.js$/);
  await expect(onTable(page, '8S')).toBeVisible();

  await worker.evaluate(() => {
    self.postMessage = () => {
      throw new Error('The bot broke');
    };
  });
  await card(page, '7D').click();
  await page.locator('[data-move^="throw"]').click();
  // Sooner than the app gives up on a silent worker.
  await expect(onTable(page, '8D')).toBeVisible({ timeout: 8000 });
  expect(page.workers()).toHaveLength(1);
  expect(page.workers()).not.toContain(worker);
  for (const fault of faults.splice(0)) expect(fault).toContain('The bot broke');
});

test('a worker that hangs is ended, and a new one makes the move', async ({ page }) => {
  const started = page.waitForEvent('worker');
  await sitDown(page, { hands: ['7S 7D 7C', '8S 9C 10C 8D'], bots: { 1: 'plain' } });
  await lift(reveal(page, 0));
  await card(page, '7S').click();
  await move(page, 'lead').click();
  const worker = await started;
  await expect(onTable(page, '8S')).toBeVisible();

  await worker.evaluate(() => {
    self.onmessage = () => {};
  });
  // Only the app's next long wait is cut short, so that the new worker has its usual time to start.
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (callback, ms, ...args) => {
      if (ms > 5000) window.setTimeout = setTimeout;
      return setTimeout(callback, ms > 5000 ? 300 : ms, ...args);
    };
  });
  await card(page, '7D').click();
  await page.locator('[data-move^="throw"]').click();
  await expect(onTable(page, '8D')).toBeVisible();
  await expect.poll(() => page.workers().includes(worker)).toBe(false);
});

test('while the bots cannot be loaded the table says so, and then play goes on', async ({ page, host, faults }) => {
  host.intercept = (path, response) => path === 'bots_bg.wasm' && response.writeHead(503).end();
  await sitDown(page, BOT_GAME);
  await expect(page.getByText('The bot isn’t answering')).toBeVisible({ timeout: 8000 });
  host.intercept = () => false;
  await expect(onTable(page, '7S')).toBeVisible();
  for (const fault of faults.splice(0)) expect(fault).toContain('bots_bg.wasm');
});
