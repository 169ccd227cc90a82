// People leave, come back and come late, from the Players sheet of any game.

import { position } from '../src/games/durak/e2e/support.js';
import { plant } from './support/files.js';
import { sleep } from './support/finger.js';
import { GAMES, startAsOffered } from './support/games.js';
import { expectAccessible, misfits } from './support/looks.js';
import * as night from './support/night.js';
import { dealAsSet, FIVE, gather, openSetUp, storedPeople } from './support/people.js';
import { arrive, choosePlayer, confirmLeaving } from './support/seats.js';
import { tapAtRandom } from './support/tapper.js';
import { button, expect, lift, move, reveal, savedMatch, screen, test } from './support/test.js';

const sheet = (page) => page.getByRole('dialog');
const news = (page) => page.locator('.news');
const undo = (page) => button(page, 'Take it back');
const seated = async (page, game) => (await savedMatch(page, game)).setup.players.map(({ name, bot }) => bot ?? name);
const company = async (page) => (await storedPeople(page)).seated.map(({ name }) => name);

async function deal(page, game, names) {
  await gather(page, names);
  await openSetUp(page, game);
  await dealAsSet(page);
}

for (const id of GAMES) {
  test(`in ${id}, leaving is foretold, and the table is told of it`, async ({ page, host }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    // Below nine, Town Mafia has one mafioso, whose leaving would end it.
    const names = [...FIVE, 'Egor', 'Zoya', 'Ilya', ...(id === 'town-mafia' ? ['Kira'] : [])];
    const data = { seated: names.map((name) => ({ name, avatar: '', bot: null })), bench: [] };
    await plant(page, host, { players: JSON.stringify({ format: 1, data }) });
    await page.goto('./');
    await startAsOffered(page, id);
    await expect(screen(page, 'table')).toBeVisible();
    expect(await misfits(page, '.bar :is(button, a)')).toEqual([]);
    await choosePlayer(page, 'Boris');
    await expect(page.getByTestId('forecast')).toHaveText(/\w+ \w+.*\./);
    await confirmLeaving(page);
    await expect(news(page)).toContainText('Boris');
    expect((await savedMatch(page, id)).left).toEqual([1]);
  });
}

test('a seat that was given to a bot comes back by undo, and by asking for it', async ({ page }) => {
  await deal(page, 'kriegspiel', FIVE.slice(0, 2));
  await choosePlayer(page, 'Boris');
  await expect(page.getByTestId('forecast')).toContainText('A bot takes over');
  await confirmLeaving(page);
  await expect(news(page)).toContainText('A bot takes over for Boris');
  await undo(page).tap();
  expect(await seated(page, 'kriegspiel')).toEqual(['Anna', 'Boris']);
  await expect(news(page)).not.toContainText('bot');

  await choosePlayer(page, 'Boris');
  await confirmLeaving(page);
  await page.reload();
  // Anna is alone now, and her board stays up until Boris is back.
  await lift(reveal(page, 0));
  await expect(screen(page, 'private')).toBeVisible();
  await choosePlayer(page, /Boris.*a bot is playing/);
  await expectAccessible(page, 'taking a seat back');
  await button(page, 'Take the seat back').tap();
  await expect(screen(page, 'table')).toContainText('Boris is back in the game');
  expect(await seated(page, 'kriegspiel')).toEqual(['Anna', 'Boris']);
});

test('a latecomer to a talking game has a seat at once, and is of the company', async ({ page }) => {
  await deal(page, 'contact', FIVE.slice(0, 3));
  await arrive(page, 'Gleb');
  await expect(news(page)).toContainText('Gleb joins the game');
  expect(await seated(page, 'contact')).toEqual(FIVE.slice(0, 4));
  expect(await company(page)).toEqual(FIVE.slice(0, 4));
  await arrive(page, 'A slip');
  await page.reload();
  await undo(page).tap();
  expect([await seated(page, 'contact'), await company(page)]).toEqual([FIVE.slice(0, 4), FIVE.slice(0, 4)]);

  await choosePlayer(page, 'Gleb');
  await confirmLeaving(page);
  await arrive(page, 'gleb');
  await button(page, 'Come back in').tap();
  await expect(news(page)).toContainText('Gleb is back in the game');
  expect(await seated(page, 'contact')).toEqual(FIVE.slice(0, 4));
});

test('a latecomer to cards waits through a reload, may think better of it, and is in the next deal', async ({
  page,
}) => {
  await deal(page, 'durak', FIVE.slice(0, 2));
  await arrive(page, 'Vera');
  await expect(sheet(page)).toContainText('Vera joins at the next deal');
  await expectAccessible(page, 'the players');
  await button(page, 'Vera isn’t joining after all').tap();
  await expect(sheet(page)).not.toContainText('Vera');
  expect(await company(page)).toEqual(FIVE.slice(0, 2));
  await button(page, 'Add a player').tap();
  await expectAccessible(page, 'a latecomer');
  await button(sheet(page), 'Vera').tap();
  await expect(sheet(page)).toContainText('Vera joins at the next deal');

  await page.reload();
  await expect(screen(page, 'table')).toBeVisible();
  const ending = JSON.parse(position({ hands: ['6S', '7C 8C'], stock: '' })).match.state;
  await night.rig(page, 'durak', (state) => Object.assign(state, ending));
  await tapAtRandom(page);
  await expect(page.locator('.tally tbody tr')).toHaveCount(2);
  await expect(page.locator('.absentees')).toContainText('Vera plays too');
  await page.getByTestId('rematch').tap();
  await expect.poll(() => seated(page, 'durak')).toEqual(FIVE.slice(0, 3));
});

test('a full table takes no latecomer', async ({ page }) => {
  await deal(page, 'kriegspiel', FIVE.slice(0, 2));
  await page.getByTestId('players').tap();
  await expect(sheet(page)).toContainText('Anna');
  await expect(button(page, 'Add a player')).toHaveCount(0);
});

test('a narrated night stops under the sheet, and after a leaver waits until the table is ready', async ({ page }) => {
  await night.deal(page, 'office-mafia', 'middle', { players: 9, names: [...'ABCDEFGHI'] });
  const { roles } = await night.state(page, 'office-mafia');
  await night.rig(page, 'office-mafia', ({ board }) => Object.assign(board, { phase: 'Evening', day: 1 }));
  await night.tap(page, 'next');
  await page.getByTestId('players').tap();
  await expect(sheet(page)).toBeVisible();
  const { time } = await savedMatch(page, 'office-mafia');
  await sleep(1500);
  await sheet(page).locator('.portraits button').nth(roles.indexOf('Employee')).tap();
  await confirmLeaving(page);
  await expect(move(page, 'resume')).toBeVisible();
  expect((await savedMatch(page, 'office-mafia')).time).toBe(time);
});
