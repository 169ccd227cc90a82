// Every control of set-up's list of players, each pressed twice with a change between.

import { dealAsSet, expectSeats, FIVE, gather, nameFields, openSetUp, paste, storedPeople } from './support/people.js';
import { button, expect, savedMatch, test } from './support/test.js';

const THREE = FIVE.slice(0, 3);
const row = (page, index) => page.locator('.players ol > li').nth(index);

test('the arrows move a player and never remove one, and ✕ removes again afterwards', async ({ page }) => {
  await gather(page, FIVE);
  await button(page, 'Change the order').tap();
  await button(page, 'Anna: move down').tap();
  await button(page, 'Anna: move down').tap();
  await expectSeats(page, ['Boris', 'Vera', 'Anna', 'Gleb', 'Dina']);
  await button(page, 'Vera: move up').tap();
  await button(page, 'Vera: move up').tap();
  await expectSeats(page, ['Dina', 'Boris', 'Anna', 'Gleb', 'Vera']);

  await button(page, 'Change the order').tap();
  await button(page, 'Dina: remove').tap();
  await button(page, 'Boris: remove').tap();
  await button(page, 'Change the order').tap();
  await button(page, 'Anna: move down').tap();
  await page.reload();
  await expectSeats(page, ['Gleb', 'Anna', 'Vera']);
});

test('a seat goes to a bot and back any number of times, and keeps its name', async ({ page }) => {
  await gather(page, THREE);
  for (const [name, level] of [
    ['Anna', 'Easy'],
    ['Anya', 'Strong'],
  ]) {
    await nameFields(page).first().fill(name);
    await button(page, `${name}: give the seat to a bot`).tap();
    await expect(row(page, 0)).toContainText(`A bot plays for ${name}`);
    await button(page, level).tap();
    await expect(button(page, level)).toHaveAttribute('aria-pressed', 'true');
    await button(page, `${name}: give the seat to a person`).tap();
    await expectSeats(page, [name, 'Boris', 'Vera']);
  }
  await button(page, 'Boris: give the seat to a bot').tap();
  await button(page, 'Easy').tap();
  await dealAsSet(page);
  expect((await savedMatch(page, 'uno')).setup.players.map(({ bot }) => bot)).toEqual([null, 'easy', null]);
  await openSetUp(page, 'uno');
  await expectSeats(page, ['Anya', 'Boris', 'Vera']);
});

test('a picture changes to one that nobody wears, and belongs to the person', async ({ page }) => {
  await gather(page, THREE);
  await button(page, 'Anna: change the picture').tap();
  await expect(row(page, 0).locator('img')).toHaveAttribute('src', /frog/);
  await button(page, 'Anna: remove').tap();
  await button(page, 'Boris: change the picture').tap();
  await button(page, 'Boris: change the picture').tap();
  await button(page, 'Anna').tap();
  expect((await storedPeople(page)).seated.map(({ avatar }) => avatar)).toEqual(['tiger', 'owl', 'frog']);
});

test('Player and Bot each add one, until the table is full', async ({ page }) => {
  await openSetUp(page, 'durak');
  await button(page, 'Fox: remove').tap();
  for (const name of ['Player', 'Bot', 'Player', 'Bot']) await button(page, name).tap();
  await expectSeats(page, ['Bear', 'Owl', 'Fox', 'bot', 'Tiger', 'bot']);
  await expect(button(page, 'Player').or(button(page, 'Bot'))).toHaveCount(0);
});

test('a name’s chip brings one person back, and Everybody all of them', async ({ page }) => {
  await gather(page, FIVE);
  await paste(page, ['Egor', 'Zoya']);
  await button(page, 'Vera').tap();
  await button(page, 'Dina').tap();
  await expectSeats(page, ['Egor', 'Zoya', 'Vera', 'Dina']);
  await button(page, 'Everybody').tap();
  await expectSeats(page, ['Egor', 'Zoya', 'Vera', 'Dina', 'Anna', 'Boris', 'Gleb']);
  await paste(page, FIVE.slice(0, 2));
  await button(page, 'Everybody').tap();
  await expect(nameFields(page)).toHaveCount(7);
  await expect(button(page, 'Zoya')).toHaveCount(0);
});

test('the number of players adds people with no names, and takes those away first', async ({ page }) => {
  await gather(page, THREE);
  await page.getByLabel('Number of players').selectOption('5');
  await nameFields(page).last().fill('Dina');
  await page.getByLabel('Number of players').selectOption('4');
  await expectSeats(page, [...THREE, 'Dina']);
});

test('Enter moves to the next name, past a bot, and after the last puts the keyboard away', async ({ page }) => {
  await openSetUp(page, 'durak');
  await button(page, 'Player').tap();
  await button(page, 'Owl: give the seat to a bot').tap();
  await nameFields(page).first().tap();
  await page.keyboard.type('Anna\nBoris\nVera\n');
  await expectSeats(page, ['Anna', 'Boris', 'bot', 'Vera']);
  await expect(page.locator('input:focus')).toHaveCount(0);
});

test('those who sit out are swapped in one by one, and stay so after a look at the rules', async ({ page }) => {
  await gather(page, FIVE);
  await openSetUp(page, 'kriegspiel');
  await button(page, 'Dina').tap();
  await expectSeats(page, ['Boris', 'Dina']);
  await button(page, 'Vera').tap();
  await page.getByRole('link', { name: 'Rules' }).tap();
  await page.goBack();
  await expectSeats(page, ['Vera', 'Dina']);
});

test('Guests and Bots each make up the number', async ({ page }) => {
  await gather(page, THREE);
  await openSetUp(page, 'swedish-chess');
  for (const [way, seat, words] of [
    ['Guests', 'Frog, a guest', 'with a guest'],
    ['Bots', 'bot', 'with a bot'],
  ]) {
    await button(page, way).tap();
    await expectSeats(page, [...THREE, seat]);
    await button(page, 'Frog: remove').tap();
    await expectSeats(page, THREE);
    await button(page, way).tap();
    await expectSeats(page, [...THREE, seat]);
    await expect(page.getByTestId('start')).toContainText(words);
  }
});
