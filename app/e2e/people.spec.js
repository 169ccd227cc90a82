// People and companies outlast the games that they look at, and keep their names and tallies.

import { audit } from './support/looks.js';
import * as night from './support/night.js';
import { dealAsSet, expectSeats, FIVE, gather, nameFields, openSetUp, storedPeople } from './support/people.js';
import { button, expect, savedMatch, screen, stored, test } from './support/test.js';

const sheet = (page) => page.getByRole('dialog');
const dealtTo = async (page, game) => (await savedMatch(page, game)).setup.players.map(({ name }) => name);

test('a look at a game for two, or for seven, changes nobody', async ({ page }) => {
  await gather(page, FIVE);
  const before = await stored(page, 'players');
  await openSetUp(page, 'kriegspiel');
  await expect(page.getByRole('group', { name: 'Waiting their turn' }).getByRole('button')).toHaveText(FIVE.slice(2));
  await expect(page.getByTestId('start')).toContainText('3 sit out');
  await audit(page, 'setup');
  await openSetUp(page, 'mafia');
  await expect(page.locator('.missing')).toContainText('2 more players needed');
  await audit(page, 'setup');
  await openSetUp(page, 'durak');
  await expectSeats(page, FIVE);
  expect(await stored(page, 'players')).toBe(before);
});

test('a table that is short for its preset is offered one that takes it', async ({ page }) => {
  await gather(page, FIVE.slice(0, 4));
  await openSetUp(page, 'hat');
  await button(page, 'Boris: remove').tap();
  await expect(page.locator('.missing')).toContainText('1 more player needed');
  await button(page, 'Play “Together”').tap();
  await expect(page.locator('.missing')).toHaveCount(0);
  await dealAsSet(page);
  const { preset, players } = (await savedMatch(page, 'hat')).setup;
  expect([preset, players.length]).toEqual(['together', 3]);
  await expect(page.locator('.team-scores li')).toHaveText([/1\s*Turn/]);
});

test('an absent person’s name, typed into a new seat, is that person', async ({ page }) => {
  await gather(page, FIVE);
  const boris = (await storedPeople(page)).seated[1];
  await button(page, 'Boris: remove').tap();
  await button(page, 'Player').tap();
  await nameFields(page).last().fill('Boris');
  await dealAsSet(page);
  expect((await savedMatch(page, 'uno')).setup.players.at(-1).id).toBe(boris.id);
});

test('guests play one game only, and a game that fits is a tap away', async ({ page }) => {
  await gather(page, FIVE);
  await openSetUp(page, 'mafia');
  await expect(page.getByTestId('start')).toContainText('with 2 guests');
  await dealAsSet(page);
  expect(await dealtTo(page, 'mafia')).toEqual([...FIVE, '', '']);
  await openSetUp(page, 'mafia');
  await button(page, 'Games for 5').tap();
  await expect(page.locator('[data-game="mafia"]')).toHaveCount(0);
  await page.locator('[data-game="uno"]').tap();
  await expectSeats(page, FIVE);
});

test('companies are made, named, switched in one tap, and deleted with undo', async ({ page }) => {
  await gather(page, FIVE.slice(0, 3));
  await button(page, 'People').tap();
  await page.getByLabel('Name of the group').fill('Family');
  await button(sheet(page), 'Group').tap();
  await page.getByLabel('Name of the group').fill('Friends');
  for (const name of ['Anna', 'Vera', 'Anna']) await button(sheet(page).locator('.people'), name).tap();
  await audit(page, 'setup');
  await button(sheet(page), 'Player').tap();
  await page.getByLabel('Name of person 4').fill('Gleb');
  await button(page, 'Close').tap();

  await page.reload();
  for (const [company, seats] of [
    ['Family · 3', ['Anna', 'Boris', 'Vera']],
    ['Friends · 2', ['Vera', 'Gleb']],
  ]) {
    await button(page, company).tap();
    await expectSeats(page, seats);
  }

  await button(page, 'People').tap();
  await button(page, 'Delete the group').tap();
  await expectSeats(page, ['Anna', 'Boris', 'Vera']);
  await button(page, 'Undo').tap();
  await button(sheet(page), 'Family · 3').tap();
  await button(page, 'Delete the group').tap();
  await expectSeats(page, ['Vera', 'Gleb']);
  await expect(sheet(page).locator('.people [aria-pressed="false"]')).toHaveText(['Anna', 'Boris']);
});

test('a person is renamed, and forgotten with undo', async ({ page }) => {
  await gather(page, FIVE);
  await button(page, 'Dina: remove').tap();
  await button(page, 'People').tap();
  await button(page, 'Rename or forget').tap();
  await page.getByLabel('Name of person 1').fill('Anya');
  await button(page, 'Boris: forget').tap();
  await expectSeats(page, ['Anya', 'Vera', 'Gleb']);
  await audit(page, 'setup');
  await button(page, 'Undo').tap();
  await button(page, 'Dina: forget').tap();
  await button(page, 'Rename or forget').tap();
  await expect(page.locator('.people b')).toHaveText(['Anya', 'Boris', 'Vera', 'Gleb']);
  expect(await stored(page, 'players')).not.toContain('Dina');
});

test.describe('at 320 px', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test('namesakes can be told apart in the ring and on a mafioso’s card', async ({ page }) => {
    const names = ['Anna', 'Sasha', 'Sasha', 'Александр Иванов', 'Александр Петров'];
    await night.deal(page, 'mafia', 'pass', { players: 10, names, roles: [0, 2] });
    const shown = ['Anna', 'Bear Sasha', 'Owl Sasha', 'Иванов Александр', 'Петров Александр'];
    await expect(page.locator('.ring-seat b')).toContainText(shown);
    await night.tap(page, 'reveal');
    expect(await night.readCard(page)).toContain('The other mafia: Sasha Owl.');
  });
});

test.describe('against the clock', () => {
  test.use({ speed: 16 });

  test('two people who swap seats keep their Together record', async ({ page }) => {
    await gather(page, FIVE.slice(0, 2));
    await openSetUp(page, 'word-cards');
    await expectSeats(page, FIVE.slice(0, 2));
    await dealAsSet(page);
    await night.tap(page, 'reveal', 'start', 'guess', 'confirm', 'reveal', 'start', 'confirm');
    await page.getByTestId('finish').tap();
    await expect(screen(page, 'result')).toContainText('A new record!');

    await openSetUp(page, 'word-cards');
    await button(page, 'Change the order').tap();
    await button(page, 'Anna: move down').tap();
    await dealAsSet(page);
    expect(await dealtTo(page, 'word-cards')).toEqual(['Boris', 'Anna']);
    await expect(page.locator('.team-scores li').last()).toHaveText(/1\s*Record/);
  });
});

test('a seat given to a bot is its owner’s again in the rematch, with the tally', async ({ page }) => {
  const botsAndGames = async () => {
    const { players, series } = (await savedMatch(page, 'durak')).setup;
    return [players.map(({ bot }) => bot), series.length];
  };
  const leaveItToBots = async () => {
    for (const seat of [0, 1]) {
      await page.locator('.seat').nth(seat).tap();
      await button(page, 'Give the seat to a bot').tap();
      await page.getByRole('button', { name: /Tap again/ }).tap();
    }
    await expect(screen(page, 'result')).toBeVisible({ timeout: 60_000 });
  };
  await gather(page, FIVE.slice(0, 2));
  await openSetUp(page, 'durak');
  await dealAsSet(page);
  await leaveItToBots();
  await button(page, 'Boris plays again').tap();
  await button(page, 'A bot plays for Boris').tap();
  await button(page, 'Anna plays again').tap();
  await audit(page, 'result');
  await page.getByTestId('rematch').tap();
  await expect.poll(botsAndGames).toEqual([['plain', null], 1]);
});

for (const players of [9, 7]) {
  night.test(`a rematch of Mafia for ${players} deals no role to those who left`, async ({ page }) => {
    const names = [...'ABCDEFGHI'].slice(0, players);
    await night.deal(page, 'mafia', 'pass', { players, names });
    const { mafia } = await night.state(page, 'mafia');
    const leavers = names.filter((_, seat) => mafia & (1 << seat));
    await night.readCards(page);
    for (const name of leavers) await night.leave(page, new RegExp(`(^|\\s)${name}$`));
    await night.tap(page, 'next');
    await expect(page.locator('.absentees button')).toHaveText(leavers.map((name) => `${name} sits out`));
    await page.getByTestId('rematch').tap();
    // Too few are left, so set-up offers guests.
    if (players === 7) await dealAsSet(page);
    await expect(screen(page, 'table')).toBeVisible();
    const stayed = names.filter((name) => !leavers.includes(name));
    expect(await dealtTo(page, 'mafia')).toEqual(players === 7 ? [...stayed, '', ''] : stayed);
  });
}

test('a person who is added in the sheet is named at once, and two who are forgotten both come back', async ({
  page,
}) => {
  await gather(page, FIVE.slice(0, 3));
  await button(page, 'People').tap();
  await button(sheet(page), 'Player').tap();
  await expect(page.getByLabel('Name of person 4')).toBeFocused();
  await page.keyboard.type('Gleb');
  for (const name of ['Anna', 'Boris']) await button(page, `${name}: forget`).tap();
  for (const name of ['Boris', 'Anna']) {
    await expect(sheet(page).getByRole('status')).toHaveText(`${name} has been removed`);
    await button(page, 'Undo').tap();
  }
  await expectSeats(page, FIVE.slice(0, 4));
});

test('names that were pasted but not seated outlive a reload', async ({ page }) => {
  await openSetUp(page, 'uno');
  await button(page, 'Paste names').tap();
  await sheet(page).getByRole('textbox').fill('Anna, Boris');
  await page.reload();
  await button(page, 'Paste names').tap();
  await expect(sheet(page).getByRole('textbox')).toHaveValue('Anna, Boris');
});
