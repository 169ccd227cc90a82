// A company's first game: its pictures, and the coaching of its first moves.

import { passFirstLooks } from './support/cards.js';
import { end, sitFaceToFace, Touch } from './support/ends.js';
import { finger } from './support/finger.js';
import { GAMES, startAsOffered } from './support/games.js';
import { audit, misfits } from './support/looks.js';
import { dealAsSet, gather, openSetUp } from './support/people.js';
import { expect, heard, lift, move, offlineReady, screen, stored, test } from './support/test.js';

test.use({ coached: true });

const intro = (page) => page.getByTestId('intro');
const sentence = (page) => intro(page).locator('.shown figcaption');
const coach = (page) => page.getByTestId('coach');

async function start(page, id) {
  await page.goto('./');
  await startAsOffered(page, id);
}

/** Runs in the page. What the pictures refer to that isn't there. */
async function brokenParts(pictures) {
  const isThere = async (link) =>
    link.startsWith('#') ? document.querySelector(link) : (await fetch(link).catch(() => undefined))?.ok;
  const broken = [];
  for (const part of pictures.querySelectorAll('[href]')) {
    if (!(await isThere(part.getAttribute('href')))) broken.push(part.outerHTML);
  }
  return broken;
}

test('the pictures turn by tap, swipe and button, come once, and stay in the rules', async ({ page }) => {
  await start(page, 'durak');
  await expect(sentence(page)).toContainText('Attack your neighbour');
  await audit(page, 'table');
  const { x, y, width, height } = await intro(page).boundingBox();
  const middle = { x: x + width / 2, y: y + height / 2 };
  await finger(page).tap(middle);
  await expect(sentence(page)).toContainText('throw in');
  await finger(page).slide(middle, [80, 0]);
  await expect(sentence(page)).toContainText('Attack your neighbour');
  await finger(page).slide(middle, [-80, 0]);
  await expect(sentence(page)).toContainText('throw in');
  await move(page, 'intro-next').click();
  await expect(sentence(page)).toContainText('the fool');
  await move(page, 'intro-next').click();
  await expect(page.locator('.play[data-screen="table"]')).toBeVisible();

  await start(page, 'durak');
  await expect(intro(page)).toHaveCount(0);
  await page.getByRole('button', { name: 'Rules' }).click();
  await page.getByTestId('pictures').click();
  await expect(page.locator('dialog .intro-figure > div > svg')).toHaveCount(3);

  await start(page, 'whist');
  await expect(intro(page)).toBeVisible();
  await page.reload();
  await expect(page.locator('.play[data-screen="table"]')).toBeVisible();
});

test('the table’s handles work while the pictures are up, and coaching waits for the first look', async ({ page }) => {
  await start(page, 'durak');
  const seat = await page.getByTestId('reveal').getAttribute('data-seat');
  expect(JSON.parse(await stored(page, 'save:durak')).match.setup.players[seat].bot).toBeNull();
  await page.getByTestId('reveal').evaluate((reveal) => reveal.click());
  await expect(screen(page, 'private').locator('.first-look [data-card]')).toHaveCount(6);
  await expect(coach(page)).toHaveCount(0);
  await page.reload();
  await passFirstLooks(page);
  await expect(coach(page)).toContainText('Lead any card');

  await start(page, 'whist');
  await page.getByTestId('players').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(intro(page)).toHaveCount(0);
});

test('a lone person’s hand and the bots wait for the pictures', async ({ page }) => {
  const people = { seated: [{ id: 'a', name: 'Anna', avatar: 'fox', bot: null }], bench: [] };
  await page.addInitScript(
    (data) => localStorage.setItem('igroteka:players', JSON.stringify({ format: 1, data })),
    people,
  );
  await start(page, 'whist');
  const dealt = await stored(page, 'save:whist');
  // Fifty beats, at the tests' pace.
  await page.waitForTimeout(700);
  expect(await stored(page, 'save:whist')).toBe(dealt);
  expect(await heard(page)).toEqual([]);
  await expect(page.locator('[data-secret], [data-card]')).toHaveCount(0);

  await move(page, 'intro-skip').click();
  await expect(screen(page, 'private').locator('.hand [data-card]')).toHaveCount(7);
  await expect(coach(page)).toBeVisible();
});

test('face to face, the pictures open no hand, and each is coached at their own end', async ({ page }) => {
  await sitFaceToFace(page);
  await gather(page, ['Anna', 'Boris']);
  await openSetUp(page, 'whist');
  await dealAsSet(page);
  await expect(intro(page)).toBeVisible();
  await expect(page.getByTestId('reveal')).toHaveCount(0);
  await move(page, 'intro-skip').click();

  const leader = Number(await page.locator('.phone-end.asked').getAttribute('data-end'));
  await expect(coach(end(page, leader))).toContainText('Lead any card');
  await expect(end(page, leader)).toContainText('Shield your cards, then hold them');
  await expect(coach(page)).toHaveCount(1);
  await (await Touch.lift(page, leader)).flick(page.locator('.lifted .held').first());
  await expect(coach(end(page, 1 - leader))).toContainText('Follow suit.');
  await expect(coach(page)).toHaveCount(1);
});

test.describe('on a small phone, in Russian', () => {
  test.use({ locale: 'ru-RU', viewport: { width: 320, height: 568 } });

  test('a line coaches a decision twice, and moves nothing', async ({ page }) => {
    await start(page, 'whist');
    await move(page, 'intro-skip').click();
    const places = [];
    for (const count of [1, 1, 0]) {
      await lift(page.getByTestId('reveal'));
      await expect(move(page, 'card').first()).toBeVisible();
      await expect(coach(page).filter({ hasText: 'смахни на стол любую карту' })).toHaveCount(count);
      const parts = page.locator('.play > :is(.board, .hand, .actions)');
      places.push(await parts.evaluateAll((all) => all.map((part) => [part.offsetTop, part.offsetHeight])));
      await page.reload();
    }
    expect(places[0]).toHaveLength(3);
    expect(places[0]).toEqual(places[2]);
  });

  test('every game’s pictures load offline, and fit', async ({ page, host }) => {
    await page.goto('./');
    await offlineReady(page);
    await page.reload();
    await host.stop();
    for (const id of GAMES) {
      await page.evaluate((id) => location.assign(`#/new/${id}`), id);
      await page.getByTestId('start').evaluate((start) => start.click());
      await expect(intro(page).locator('figure > div > svg'), id).toHaveCount(3);
      expect(await intro(page).evaluate(brokenParts), id).toEqual([]);
      expect(await misfits(page), id).toEqual([]);
      const spill = (pictures) =>
        Math.max(...[...pictures.children].map((it) => it.offsetHeight)) - pictures.offsetHeight;
      expect(await intro(page).evaluate(spill), id).toBeLessThanOrEqual(0);
    }
  });
});
