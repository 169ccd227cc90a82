// Tower: real touches on a real simulation.

import { finger } from '../../../../e2e/support/finger.js';
import { audit, misfits } from '../../../../e2e/support/looks.js';
import { arrive, choosePlayer, confirmLeaving } from '../../../../e2e/support/seats.js';
import { tapAtRandom } from '../../../../e2e/support/tapper.js';
import { button, expect, heard, move, offlineReady, stored, test } from '../../../../e2e/support/test.js';
import { assist, begin, board, drag, hint, locate, pull, SHAKY, sitDown, tap, touchScreen } from './support.js';

// The physics runs in real time, so a busy machine can turn a gentle pull into a jerk.
test.describe.configure({ retries: 1 });

const task = (page) => page.locator('.tower-task p');
const row = (page, index) => page.locator('.tally tbody tr').nth(index);
const poses = async (page) => (await board(page)).stack.motion.poses;
const rests = (page) => expect.poll(async () => (await board(page)).stack.motion.resting).toBe(true);

/** An init script that counts the frames painted and the steps simulated. */
function countWork() {
  window.work = 0;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => ++window.work && request(callback);
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', () => window.work++);
    }
  };
}

test('offline, three people pull and lay blocks by touch, reload, and one topples it', async ({ page, host }) => {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url().split('/').pop()));
  await page.goto('./');
  await offlineReady(page);
  await host.stop();
  expect(workers).toEqual([]);

  await sitDown(page, { loose: [22, 31, 13] });
  for (const [block, slot, name] of [
    [22, 2, 'Boris'],
    [31, 0, 'Vera'],
  ]) {
    await begin(page);
    await pull(page, block);
    await expect(task(page)).toHaveText(/\w+ \w+/);
    await tap(page, slot);
    await expect(move(page, 'begin')).toContainText(name);
  }
  expect(workers.sort()).toEqual(['render-worker.js', 'tower-worker.js']);
  const before = await board(page);
  expect(before.stack.layers[18]).toEqual([31, null, 22]);

  await page.reload();
  await begin(page);
  expect(await board(page)).toEqual(before);

  // The block is loose, so it is the jerk that does it.
  await tap(page, 13);
  await expect(hint(page)).toContainText('loose');
  const lift = await drag(page, 13, { steps: 1 });
  await expect(page.locator('.news')).toContainText('Vera brings the tower down');
  await lift();

  await page.reload();
  await expect.poll(async () => Math.max(...(await poses(page)).filter((_, at) => at % 7 === 1))).toBeLessThan(3e5);
  await move(page, 'finish').tap();
  await expect(page.locator('.ending')).toContainText('Boris wins');
  await expect(page.locator('.ending')).toContainText('Vera brings the tower down');
  await expect(row(page, 0)).toHaveText(/1\s*Boris\s*1 block\s*1\s*0/);
  await expect(row(page, 2)).toHaveText(/3\s*Vera\s*0 blocks\s*0\s*1/);
  await expect(page.getByRole('button', { name: 'Take it back' })).toHaveCount(0);
  await audit(page, 'result');
});

test('a locked tower only turns; a knock tells loose from tight; and at rest nothing runs', async ({ page }) => {
  await page.addInitScript(countWork);
  await sitDown(page, { loose: [13], tight: [19] });
  await expect(move(page, 'begin')).toBeVisible();
  const unturned = await locate(page, 13);
  await tap(page, 13);
  await (await drag(page, 13, { pixels: 20, steps: 2 }))();
  expect(await locate(page, 13)).not.toEqual(unturned);
  expect(await poses(page)).toEqual([]);

  await begin(page);
  await expect(page.locator('[data-move]')).toHaveText(['Buttons']);
  await (await drag(page, 52, { pixels: 60, steps: 3 }))();
  expect(await poses(page)).toEqual([]);
  await expect(page.locator('.remark')).toHaveText('The top layer is off limits.');
  await tap(page, 13);
  await expect(hint(page)).toContainText('Layer 5, middle block: loose');
  await tap(page, 19);
  await expect(hint(page)).toContainText('Layer 7, middle block: tight');
  expect(await heard(page)).toEqual(['tone hollow', 'tone thud']);

  // While one finger turns the table, a second does nothing, even on the chosen block.
  const touch = await touchScreen(page);
  await touch('Start', [65, 400]);
  await touch('Move', [40, 400]);
  await rests(page);
  const [end] = await locate(page, 19);
  await touch('Start', [40, 400], end);
  await touch('Move', [40, 400], [end[0] + 150, end[1]]);
  await page.waitForTimeout(400);
  await touch('End');

  await rests(page);
  expect((await board(page)).phase).toBe('Choosing');
  await page.waitForTimeout(200);
  const work = await page.evaluate(() => window.work);
  await page.waitForTimeout(1000);
  expect([work > 0, await page.evaluate(() => window.work)]).toEqual([true, work]);
});

/** Pulls a loose block out, and returns its task once the tower is at rest. */
async function holdABlock(page) {
  await sitDown(page, { loose: [28] });
  await begin(page);
  await assist(page);
  await move(page, 'up').tap();
  await move(page, 'pull').tap();
  const words = await task(page).textContent();
  await rests(page);
  return words;
}

test('a swipe over the top or from the held block lays nothing, and a laid block’s task can be read again', async ({
  page,
}) => {
  const words = await holdABlock(page);
  const floor = async (slot) => (await locate(page, slot))[0];

  // Below the slot's middle, clear of the block that hovers over it.
  const [x, y] = await floor(1);
  await finger(page).slide({ x, y: y + 12 }, [40, 0], 4);
  expect(await floor(1)).not.toEqual([x, y]);
  await expect(hint(page)).toContainText('over the middle');

  const [[middle, level], [side, sideLevel]] = [await floor(1), await floor(0)];
  await finger(page).slide({ x: middle, y: level - 70 }, [side - middle, sideLevel - level], 4);
  await expect(hint(page)).toContainText('over a side');
  expect((await board(page)).phase).toBe('Holding');
  await expect(task(page)).toHaveText(words);

  await tap(page, 2);
  await expect(move(page, 'begin')).toContainText('Boris');
  await page.reload();
  await button(page, 'Earlier tasks').tap();
  await expect(page.locator('.tower-laid li')).toHaveText([`Anna${words}`]);
  await audit(page, 'table');
});

test('people leave and join with a block in the hand, the table is told, and the block is laid', async ({ page }) => {
  const isTold = async (words) => {
    await expect(page.locator('.news')).toContainText(words);
    await expect(page.locator('.news')).toHaveCSS('opacity', '1');
  };
  const words = await holdABlock(page);
  await choosePlayer(page, 'Vera');
  await confirmLeaving(page);
  await isTold('Vera leaves the game');
  await button(page, 'Take it back').tap();

  await arrive(page, 'Gleb');
  await isTold('Gleb joins the game');
  await expect(move(page, 'begin')).toContainText('Anna');
  await expect(button(page, 'Take it back')).toBeVisible();
  await choosePlayer(page, 'Anna');
  await expect(page.getByTestId('forecast')).toContainText('any block that has been pulled out');
  await confirmLeaving(page);
  await isTold('Anna leaves the game');
  await move(page, 'begin').tap();
  await expect(task(page)).toHaveText(words);
  await move(page, 'lay').tap();
  await expect(move(page, 'begin')).toContainText('Vera');
  expect((await board(page)).placed).toEqual([0, 1, 0, 0]);
});

test('a lone builder whom somebody joins keeps the height so far as their own record', async ({ page }) => {
  await sitDown(page, { seats: 1, layers: SHAKY, board: { placed: [1], last: 0 }, options: { tasks: 'none' } });
  await arrive(page, 'Boris');
  await expect(move(page, 'begin')).toContainText('Anna');
  const carried = JSON.parse(await stored(page, 'carried:tower')).data;
  expect(carried).toMatchObject([[[{ name: 'Anna' }], { record: 19 }]]);
});

test('a reload as the tower starts to lean saves nobody', async ({ page }) => {
  await sitDown(page, { layers: SHAKY, board: { placed: [0, 0, 1], last: 2 } });
  await begin(page);
  await assist(page);
  await tap(page, 16);
  await move(page, 'pull').tap();
  // The moment that the block is out, or the fall is called.
  await page.waitForFunction(() => !localStorage['igroteka:save:tower'].includes('"Choosing"'));
  await page.reload();
  await move(page, 'finish').tap();
  await expect(page.locator('.ending')).toContainText('Vera wins');
});

test('one player sets a height record with the keyboard alone, and it is kept', async ({ page }) => {
  await sitDown(page, { seats: 1, loose: [31], options: { tasks: 'none' } });
  await expect(move(page, 'assist')).toBeVisible();
  await page.locator('.tower').focus();
  for (const key of ['ArrowUp', 'ArrowUp', 'Space']) await page.keyboard.press(key);
  await expect(hint(page)).toContainText('Layer 11, middle block: loose');
  await page.keyboard.press('Enter');
  await expect(move(page, 'lay')).toBeVisible();
  await expect(task(page)).toHaveCount(0);
  await page.keyboard.press('ArrowRight');
  await expect(hint(page)).toContainText('over a side');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await board(page)).phase).toBe('Laying');
  // Half way down, the block is laid again.
  await page.reload();
  await expect(page.locator('.tower-height')).toContainText('19');

  await page.locator('.tower-player').click();
  await expect(page.getByTestId('peek')).toHaveCount(0);
  await page.getByRole('button', { name: 'Leave the game' }).click();
  await page.getByRole('button', { name: 'Tap again' }).click();
  await expect(page.locator('.ending')).toContainText('A new record!');
  await expect(page.locator('.winners')).toBeVisible();
  await page.getByTestId('rematch').click();
  await expect(page.locator('.tower-height')).toHaveText(/18\s*layers\s*Record: 19/);
});

test('physics that dies or hangs starts again by itself, once a turn, and the game goes on', async ({ page }) => {
  const isPhysics = (worker) => worker.url().endsWith('tower-worker.js');
  const die = () => {
    self.onmessage = () => {
      throw new Error('dead');
    };
  };
  // After one frame, so that no order is left unanswered.
  const hang = () => {
    const post = self.postMessage.bind(self);
    self.postMessage = (frame) => {
      post(frame);
      for (;;);
    };
  };
  const spoil = (fault) => page.workers().findLast(isPhysics).evaluate(fault);
  const restartsOn = (name) => Promise.all([page.waitForEvent('worker', isPhysics), move(page, name).tap()]);

  await sitDown(page, { loose: [28, 22] });
  await begin(page);
  await assist(page);
  await move(page, 'up').tap();
  await spoil(die);
  await restartsOn('pull');
  await move(page, 'pull').tap();
  await move(page, 'lay').tap();

  await begin(page);
  await pull(page, 22);
  await rests(page);
  await spoil(hang);
  await restartsOn('lay');
  await expect(move(page, 'begin')).toContainText('Vera');
  expect((await board(page)).placed).toEqual([1, 1, 0]);

  await begin(page);
  await move(page, 'up').tap();
  await spoil(die);
  await restartsOn('knock');
  await expect(move(page, 'knock')).toBeVisible();
  await spoil(die);
  await move(page, 'knock').tap();
  await page.getByTestId('retry').tap();
  await expect(move(page, 'knock')).toBeVisible();
});

test('a message that can’t be read is logged, and counts as the physics failing', async ({ page, faults }) => {
  const isPhysics = (worker) => worker.url().endsWith('tower-worker.js');
  const inPhysics = (send) => () => page.workers().findLast(isPhysics).evaluate(send);
  const onScene = (send) => () => page.locator('tower-scene').evaluate(send);
  const senders = {
    'scene event': onScene((scene) => scene.dispatchEvent(new CustomEvent('report', { detail: '{"Tapped":"7"}' }))),
    'scene command': onScene(() => dispatchEvent(new CustomEvent('igroteka:tower', { detail: '{"type":"Knock"}' }))),
    'scene state': onScene((scene) => scene.setAttribute('data-turn', scene.dataset.turn.replace('slot', 'place'))),
    'physics command': inPhysics(() => self.onmessage({ data: '{"Knock":{"block":7}}' })),
    'physics frame': inPhysics(() => self.postMessage('{"resting":true}')),
  };

  await sitDown(page);
  await begin(page);
  // The first failure of a turn restarts the scene by itself, and each later one asks.
  for (const [index, [name, send]] of Object.entries(senders).entries()) {
    const restarted = page.waitForEvent('worker', isPhysics);
    await send();
    if (index > 0) await page.getByTestId('retry').tap();
    await restarted;
    await expect(move(page, 'assist')).toBeVisible();
    expect(faults.splice(0)).toEqual([expect.stringContaining(`unreadable ${name}`)]);
  }
});

test('random taps on the buttons finish a game', async ({ page }) => {
  // Layers of two side blocks, so that the end is soon.
  const layers = Array.from({ length: 24 }, (_, level) => [2 * level, null, 2 * level + 1]);
  await sitDown(page, { layers: [...layers, [48, 49, 50], [51, 52, 53]] });
  await tapAtRandom(page);
  expect((await board(page)).loser).toBe(0);
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  for (const file of ['tower_bg.wasm', 'js/tower/scene.js', 'js/tower/paint.js']) {
    test(`if ${file} can’t be had, the game says so and goes on with a wooden tower`, async ({ page, host }) => {
      host.intercept = (path, response) => path === file && Boolean(response.writeHead(500).end());
      await sitDown(page);
      await expect(page.getByRole('heading', { name: 'The tower didn’t load' })).toBeVisible();
      await move(page, 'go-wooden').tap();
      await move(page, 'next').tap();
      await expect(task(page)).toBeVisible();
    });
  }

  test('physics that failed once can be tried again', async ({ page, host }) => {
    host.intercept = (path, response) => path === 'tower-worker.js' && Boolean(response.writeHead(500).end());
    await sitDown(page);
    await expect(page.getByTestId('retry')).toBeVisible();
    host.intercept = () => false;
    await page.getByTestId('retry').tap();
    await begin(page);
  });
});

test('with a wooden tower the phone deals our own blocks, keeps the turns and takes back a slip', async ({ page }) => {
  await page.goto('./#/new/tower');
  await button(page, 'Wooden').click();
  await page.locator('.content summary').click();
  await page.getByTestId('new-tower').click();
  await page.locator('dialog textarea').fill('<b>Sing</b>, then bow\nName our street');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('switch', { name: 'Use only your lists' }).check();
  await page.getByTestId('start').click();

  await move(page, 'next').tap();
  const first = await task(page).textContent();
  await page.getByTestId('swap').tap();
  await expect(task(page)).not.toHaveText(first);
  expect([first, await task(page).textContent()].sort()).toEqual(['<b>Sing</b>, then bow', 'Name our street']);
  await audit(page, 'table');
  await move(page, 'next').tap();
  await expect(page.getByRole('heading', { name: 'Bear, pull a block' })).toBeVisible();
  await move(page, 'fell').tap();
  await expect(page.locator('.ending')).toContainText('Fox wins');
  await page.waitForTimeout(50);
  await page.getByRole('button', { name: 'Take it back' }).click();
  await expect(page.getByRole('heading', { name: 'Bear, pull a block' })).toBeVisible();
  expect(page.workers()).toEqual([]);
});

test('with children, the tasks are theirs whichever set was chosen', async ({ page }) => {
  await page.goto('./#/new/tower');
  await button(page, 'Wooden').click();
  await page.getByRole('switch', { name: 'With children' }).check();
  await page.getByText('House rules').click();
  await expect(page.getByRole('group', { name: 'Tasks' }).locator('[aria-pressed="true"]')).toHaveText('Children');
  await page.getByTestId('start').click();
  await move(page, 'next').tap();
  const pack = await page.evaluate(async () => (await fetch('content/en/tower.tsv')).text());
  expect(pack).toContain(`${await task(page).textContent()}\tchildren\t`);
  expect((await board(page)).options.tasks).toBe('friends');
});

test.describe('in Russian', () => {
  test.use({ locale: 'ru-RU' });

  test('every part of a turn fits a small phone, upright and on its side', async ({ page }) => {
    const fits = async () => {
      for (const [width, height] of [
        [568, 320],
        [320, 568],
      ]) {
        await page.setViewportSize({ width, height });
        expect(await misfits(page)).toEqual([]);
      }
      await audit(page, 'table');
    };
    await sitDown(page, { names: ['Константин-Александр'], loose: [28] });
    await expect(move(page, 'begin')).toBeVisible();
    await fits();
    await begin(page);
    await fits();
    await assist(page);
    await move(page, 'up').tap();
    await fits();
    await move(page, 'pull').tap();
    await expect(task(page)).toHaveText(/[а-я]/);
    await fits();
  });
});
