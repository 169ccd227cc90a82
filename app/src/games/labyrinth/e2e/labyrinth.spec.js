// Labyrinth through the screen.

import { setUpOffline } from '../../../../e2e/support/cards.js';
import { openSave } from '../../../../e2e/support/games.js';
import { audit, misfits } from '../../../../e2e/support/looks.js';
import { tapAtRandom } from '../../../../e2e/support/tapper.js';
import {
  button,
  expect,
  heard,
  lift,
  markup,
  move,
  reveal,
  screen,
  stored,
  test,
} from '../../../../e2e/support/test.js';
import {
  bag,
  cell,
  fromBag,
  key,
  name,
  openPad,
  said,
  saved,
  scraps,
  sitDown,
  spot,
  surface,
  tap,
  walkToWin,
} from './support.js';

/** Anna's first five steps are told the same here as on the usual map, though nothing else is alike. */
const FENS = [
  '+--+--+--+--+--+',
  '|.$ .  .  3  A |',
  '+  +  +  +  +  +',
  '|1  .  .  . |. |',
  '+  +  +  +  +  +',
  '|.  .  .  v  . |',
  '+  +  +  +  +  +',
  ' .  .  .  v  2 |',
  '+  +  +  +  +  +',
  '|.  .  .  ~  . |',
  '+--+--+--+--+--+',
];
const ROUTE = 'right stay right stay down stay right stay right stay';

test('three people play to a win on a generated map, passing the phone only to name cells', async ({ page }) => {
  await page.goto('./#/new/labyrinth');
  await page.getByTestId('start').click();
  for (const [seat, start] of ['A1', 'D4', 'B3'].entries()) await name(page, seat, start);
  await walkToWin(page);
  await expect(page.locator('.ending h2')).toContainText('escapes with the treasure');
  await expect(page.locator('.lab-truth .trail')).toHaveCount(3);

  await page.getByTestId('replay').click();
  const trails = screen(page, 'replay').locator('.lab-truth .trail');
  for (const count of [1, 2]) {
    await page.getByRole('slider').fill(String(count));
    await expect(trails).toHaveCount(count);
  }
  await page.locator('[data-viewpoint="1"]').click();
  await expect(page.getByRole('img', { name: 'Bear’s pad' })).toBeVisible();
  await expect(page.locator('.lab-truth, .lab-controls')).toHaveCount(0);
});

test('one person plays two bots offline until the treasure is out', async ({ page, host }) => {
  await setUpOffline(page, host, 'labyrinth');
  await page.getByRole('button', { name: 'Fox: give the seat to a bot' }).click();
  await page.getByRole('button', { name: 'Easy' }).click();
  await page.getByRole('button', { name: 'Owl: give the seat to a bot' }).click();
  await page.getByText('House rules').click();
  await page.getByRole('group', { name: 'Cells along a side' }).getByRole('button', { name: '3' }).click();
  await page.getByRole('switch', { name: 'River' }).click();
  await page.getByTestId('start').click();
  await tapAtRandom(page);
  await expect(page.locator('.ending h2')).toContainText('escapes with the treasure');
});

test('shots, grenades, fleeing and things are each a tap away, and a reload changes nothing', async ({ page }) => {
  await sitDown(page, { starts: ['A1', 'C1'], on: ['building'] });
  await expect(page.locator('.lab-prompt')).toHaveText('Anna, tap an arrow to take a step');
  await fromBag(page, 'Then shoot');
  await tap(page, 'right');
  await expect(move(page, 'up')).toHaveCount(0);
  await fromBag(page, 'Grenade');
  await expect(page.locator('.lab-prompt')).toHaveText('Tap an arrow to aim');
  await button(page, 'Throw a grenade right').click();
  await expect(said(page)).toHaveText('Anna: Boom! The wall to the right comes down.');
  await page.reload();
  await expect(key(page, 'Grenade')).toContainText('2');
  await fromBag(page, /Shoot/);
  await tap(page, 'right');
  await expect(said(page)).toContainText('You fire right, and hit Boris!');
  await expect(page.locator('.news')).toContainText('Boris is wounded');
  await tap(page, 'end');

  await name(page, 1, 'D1');
  await expect(page.locator('.news')).toContainText('Boris is well again');
  await tap(page, 'right stay');
  await fromBag(page, 'Items');
  const grenades = page.locator('[data-item="grenade"]');
  await grenades.getByRole('button', { name: 'Take' }).click();
  await expect(grenades).toContainText('carried 3, here 2');
  await expect(grenades.getByRole('button', { name: 'Take' })).toBeDisabled();
  await audit(page, 'table');
  await button(page, 'Close').click();
  await fromBag(page, 'Wall');
  await expect(move(page, 'left')).toBeVisible();
  for (const flag of ['repeat', 'altKey'])
    await page.dispatchEvent('body', 'keydown', { key: 'ArrowUp', [flag]: true });
  await page.keyboard.press('ArrowLeft');
  await expect(said(page)).toContainText('Your wall stands to the left');
});

test('a pad has its owner’s report under it, and a found treasure can’t be missed', async ({ page }) => {
  const [pad, goal] = [page.locator('.lab-window [role="img"]'), page.locator('.lab-goal')];
  await sitDown(page, { starts: ['A2', 'D4'] });
  await expect(page.locator('.lab-controls button')).toHaveCount(6);
  await expect(goal).toHaveText('Find the treasure');
  await tap(page, 'down');
  await expect(page.locator('.lab-chest')).toHaveText('Anna has a treasure!');
  await expect(pad).toHaveAccessibleName(/Anna’s pad/);
  await expect(said(page)).toContainText('Anna: You step down');
  await expect(goal).toHaveText('Now find the exit!');

  await bag(page).click();
  await expect(pad).toHaveAccessibleName(/Boris’s pad/);
  await expect(said(page)).toHaveText('Boris, last turn: You look around. Bare floor.');
  await expect(page.locator('.news')).toContainText('Anna takes a treasure');
  await tap(page, 'down');
  await expect(bag(page)).toHaveAttribute('aria-expanded', 'false');
  await expect(said(page)).toContainText('Anna, last turn: You step down');
});

test('two maps that give the same reports give the same page', async ({ page }) => {
  const pages = [];
  for (const table of [{ starts: ['A1', 'B3'] }, { rows: FENS, starts: ['C2', 'A3'] }]) {
    await sitDown(page, table);
    await tap(page, ROUTE);
    await openPad(page);
    await expect(scraps(page)).toHaveCount(2);
    pages.push([await markup(surface(page)), await markup(screen(page, 'table').locator('.lab-host'))]);
  }
  expect(pages[1]).toEqual(pages[0]);
});

test('scraps are slid, written on, erased and borrowed, and the pad survives a reload', async ({ page }) => {
  await sitDown(page, { starts: ['A1', 'B3'] });
  await tap(page, ROUTE);
  await openPad(page);
  await audit(page, 'table');
  await expect(scraps(page).last()).toHaveAttribute('transform', 'translate(120 0)');
  await page.mouse.move(...(await spot(page, 3, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, 2, 1)), { steps: 4 });
  await page.mouse.up();
  await button(page, 'Write').click();
  await page.getByRole('textbox').fill('<b>pit 2');
  await page.mouse.click(...(await spot(page, 2, 1)));
  await button(page, 'Erase').click();
  await page.mouse.click(...(await spot(page, 0, 0)));

  await page.reload();
  await page.locator('.lab-window').click();
  await expect(scraps(page)).toHaveAttribute('transform', 'translate(80 40)');
  await expect(surface(page).locator('.lab-mark')).toHaveText('<b>pit 2');
  await surface(page).press('Shift+ArrowDown');
  await expect(scraps(page)).toHaveAttribute('transform', 'translate(80 80)');
  await button(page, 'Add Boris’s scraps').click();
  await expect(surface(page).locator('.lab-pawn')).toHaveCount(2);
  await button(page, 'Erase').click();
  await page.getByRole('button', { name: 'Bring back' }).click();
  await expect(scraps(page)).toHaveCount(3);
  expect((await saved(page)).notes[1].marks).toEqual([]);
});

test('with private reports the table is the same whatever a player did, and nothing is heard', async ({ page }) => {
  const tables = [];
  for (const [way, report] of [
    ['left', 'A wall to the left'],
    ['down', 'You take it'],
  ]) {
    await sitDown(page, { starts: ['A2', 'C1'], on: ['private'] });
    await lift(reveal(page, 0));
    await expect(page.locator('.lab-tags')).toContainText('You named A2');
    await fromBag(page, 'Grenade');
    await tap(page, 'left');
    await tap(page, way);
    await expect(said(page)).toContainText(report);
    await tap(page, 'put-down');
    await expect(reveal(page, 1)).toBeEnabled();
    tables.push(await markup(screen(page, 'table')));
  }
  expect(tables[1]).toEqual(tables[0]);
  expect(await heard(page)).toEqual([]);
});

test('reports can be spoken, the pad can be left to paper, and a false treasure is found out', async ({ page }) => {
  await sitDown(page, { starts: ['A3', 'A1'], on: ['aloud', 'paper'] });
  await expect(page.locator('.lab-chart')).toHaveCount(0);
  await tap(page, 'right up right stay down stay right stay right');
  await expect(said(page)).toContainText('It was a fake');
  await tap(page, 'stay');
  await expect(page.locator('.news')).toContainText('Anna steps back in');
  await expect(said(page)).toContainText('Boris: You stay where you are');
  expect(await heard(page)).toContain('say Bump! A wall above.');
});

test('a wound stays in the news until its victim has fled', async ({ page }) => {
  await sitDown(page, { starts: ['A1', 'D4', 'B1', 'B1'] });
  await fromBag(page, /Shoot/);
  for (const way of ['right', 'down', 'stay']) {
    await tap(page, way);
    await expect(page.locator('.news')).toContainText('Vera and Gosha are wounded');
  }
  await name(page, 2, 'D1');
  await expect(page.locator('.news p').first()).toHaveText('Gosha is wounded, and drops everything');
  await name(page, 3, 'D1');
  await expect(page.locator('.news')).not.toContainText('wounded');
});

test('the moves of bots don’t push a wound out of the news', async ({ page }) => {
  await sitDown(page, { starts: ['A1', 'B1', 'B4', 'B4'] });
  await fromBag(page, /Shoot/);
  await tap(page, 'right');
  const save = JSON.parse(await stored(page, 'save:labyrinth'));
  for (const player of save.match.setup.players.slice(1)) player.bot = 'easy';
  await openSave(page, 'labyrinth', JSON.stringify(save));
  await tap(page, 'stay');
  await expect.poll(async () => (await saved(page)).state.board.round).toBe(2);
  await expect(page.locator('.news p')).toHaveText([/Boris is wounded/, /Gosha/]);
});

for (const count of [3, 8]) {
  test(`on a phone’s side the news of ${count} players lies clear of everything else`, async ({ page }) => {
    await sitDown(page, { starts: ['A1', ...Array(count - 1).fill('B1')], on: ['building'] });
    await fromBag(page, /Shoot/);
    await tap(page, 'right');
    await expect(page.locator('.news p')).toHaveCount(2);
    for (const size of [
      { width: 667, height: 375 },
      { width: 568, height: 320 },
    ]) {
      await page.setViewportSize(size);
      const news = await page.locator('.news').boundingBox();
      expect(news.y + news.height).toBeLessThanOrEqual(size.height);
      for (const part of ['.lab-controls', '.seats', '.lab-host']) {
        const { x, y, width, height } = await page.locator(part).boundingBox();
        const beside = x >= news.x + news.width || x + width <= news.x;
        expect(beside || y >= news.y + news.height || y + height <= news.y, part).toBe(true);
      }
      expect(await misfits(page)).toEqual([]);
    }
  });
}

test('a bot takes a seat, and its owner comes back to a pad that nobody else has seen', async ({ page }) => {
  const choose = async (name) => {
    await page.getByTestId('players').tap();
    await page.getByRole('dialog').getByRole('button', { name }).tap();
  };
  await sitDown(page, { starts: ['A1', 'B4', 'B4'], on: ['private'] });
  await choose('Anna');
  await button(page, 'Give the seat to a bot').tap();
  await button(page, 'Sure? Tap again').tap();
  await expect(reveal(page, 1)).toBeEnabled();
  await choose('Anna');
  await page.getByRole('button', { name: /seat back/ }).tap();
  await expect(page.locator('.news')).toContainText('Anna is back in the game');
  await expect(page.locator('.lab-chart, .lab-host')).toHaveCount(0);

  await page.locator('.seat').first().tap();
  await lift(page.getByTestId('peek'));
  await expect(page.locator('.lab-tags')).toContainText('You named A1');
  await expect(said(page)).toContainText(/You step|Bump!/);
  await expect(page.getByRole('img', { name: 'Anna’s pad' })).toBeVisible();
});

for (const [locale, rulings] of Object.entries({
  'en-GB': [
    /10×10/,
    /stay put/,
    /bullet/,
    /flee only once/,
    /one treasure/,
    /drift/,
    /wounded and infected/,
    /charge/,
    /alive/,
    /pad/,
  ],
  'ru-RU': [
    /10×10/,
    /стоять/,
    /Пуля/,
    /один раз/,
    /Ноша/,
    /не уплывают/,
    /Рана и болезнь/,
    /Кирпич/,
    /живой/,
    /блокнот/,
  ],
})) {
  test.describe(locale, () => {
    test.use({ locale });

    test('the rules page lists this edition’s own rulings', async ({ page }) => {
      await page.goto('./#/rules/labyrinth');
      await expect(page.locator('.rulings li')).toHaveText(rulings);
    });
  });
}

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a draw is agreed while a bot thinks, and then the true map appears with everybody’s path', async ({ page }) => {
    await sitDown(page, { starts: ['A1', 'B3'], round: 11 });
    await expect(button(page, 'A draw?')).toHaveCount(0);
    await tap(page, ROUTE);
    await page.evaluate(() => {
      Worker.prototype.postMessage = () => {};
    });
    await page.locator('.seat').first().click();
    await button(page, 'Give the seat to a bot').click();
    await page.getByRole('button', { name: 'Tap again' }).click();
    await button(page, 'A draw?').click();
    await button(page, 'Agree a draw').click();
    await button(page, 'Does everybody agree? Tap again').click();

    const anna = page.locator('.walker').first();
    await expect(page.locator('.lab-truth .number')).toHaveText(['1', '2']);
    await expect(anna).toHaveAttribute('style', /--x: ?1; ?--y: ?3/);
    await button(page, 'Only Boris’s path').click();
    await expect(anna).toBeHidden();
  });
});

test.describe('in Russian at 320 px', () => {
  test.use({ locale: 'ru-RU', viewport: { width: 320, height: 568 } });

  test('eight players, the pad and the controls fit, upright and on its side', async ({ page }) => {
    const starts = ['A1', 'B1', 'C1', 'D1', 'B3', 'C3', 'C4', 'D4'];
    await sitDown(page, { starts, on: ['building'], names: ['Александра-Виктория Преображенская'] });
    await fromBag(page, 'Выстрел');
    await tap(page, 'right');
    await expect(said(page)).toContainText('Попадание: Boris');
    for (const size of [
      { width: 568, height: 320 },
      { width: 320, height: 568 },
    ]) {
      await page.setViewportSize(size);
      expect(await misfits(page)).toEqual([]);
    }
    await audit(page, 'table');
    await tap(page, 'down');
    await lift(reveal(page, 1));
    await expect(cell(page, 'D4')).toBeInViewport({ ratio: 1 });
    await audit(page, 'private');
    await move(page, 'remain').click();
    await expect(said(page)).toContainText('Ход по-прежнему твой');
    await button(page, 'Меню игры').click();
    await button(page, 'Согласиться на ничью').click();
    await button(page, 'Все согласны? Нажми ещё раз').click();
    await audit(page, 'result');
  });
});
