// Town Mafia, played to its end in each of the three ways, and in both languages.

import {
  caption,
  deal,
  goOffline,
  lap,
  lendVoice,
  readCard,
  readCards,
  sitOut,
  state,
  tap,
  test,
} from '../../../../e2e/support/night.js';
import { expect } from '../../../../e2e/support/test.js';

const GAME = 'town-mafia';
const hint = (page) => page.locator('.caption small');
const headline = (page) => page.locator('.ending > h2');

/** From the morning to the evening: one nomination, and one hand for it. */
const execute = (page, by, nominee) => tap(page, 'next', 'next', by, nominee, 'next', 'next', by, 'hands', 'next');

test('seven on a passed phone: the Don overrules, the Doctor saves, and the town wins', async ({ page }) => {
  const options = { mafia: 2, don: 'in' };
  await deal(page, GAME, 'pass', { roles: ['Mafioso', 'Don', 'Doctor', 'Detective'], options });
  await readCards(page);
  await tap(page, 'next');
  await execute(page, 0, 6);
  await expect(caption(page)).toHaveText('Zoya is dead. Role: Citizen');

  const [picks, cards, answers] = [{ 0: [5], 1: [4, 3], 2: [4], 3: [0] }, {}, {}];
  await tap(page, 'next');
  await lap(page, async (player) => {
    const [first = 'nobody', second = 'nobody'] = picks[player] ?? [];
    cards[player] = await readCard(page);
    await tap(page, 'seen', `@${first}`, 'confirm', `@${second}`, 'confirm');
    answers[player] = await readCard(page);
    return ['seen'];
  });
  expect(cards[0]).toMatch(/With you: Boris → Dina\.\s+Boris is the Don\./);
  expect(cards[1]).toMatch(/Who is tonight’s victim\?\s+Who might be the Detective\?/);
  expect(answers[0]).toContain('You are overruled. Tonight’s victim: Dina.');
  expect(answers[1]).toContain('Yes: Gleb is the Detective.');
  expect(answers[3]).toContain('Yes: Anna is mafia.');
  await tap(page, 'next');
  await expect(hint(page)).toHaveText('Everybody made it through the night.');

  await execute(page, 3, 1);
  await tap(page, 'next');
  await lap(page, async (player) => {
    if (player === 3) expect(await readCard(page)).toContain('Mafia: Anna.');
    else await tap(page, 'hold');
    return ['seen', player ? '@nobody' : '@3', 'confirm', '@0', 'confirm', 'hold', 'seen'];
  });
  await tap(page, 'next');
  await expect(hint(page)).toHaveText('Gleb is dead. Role: Detective.');
  await execute(page, 2, 0);
  await tap(page, 'next');
  await expect(headline(page)).toHaveText('The town wins');
  await expect(page.locator('.unmasked b')).toHaveText(['Anna', 'Boris']);
  await page.getByTestId('story').click();
  await expect(page.getByRole('dialog')).toContainText('The Doctor is just in time, and Dina pulls through.');
});

test.describe('in Russian', () => {
  test.use({ locale: 'ru-RU' });

  test('five in the middle, offline: the phone calls the night, and the mafia draw level', async ({ page, host }) => {
    await page.addInitScript(lendVoice, ['ru-RU']);
    await goOffline(page, host);
    await deal(page, GAME, 'middle', { players: 5, roles: ['Mafioso', 'Detective'] });
    await tap(page, 'next');
    await readCards(page);
    await tap(page, 'next');
    while ((await state(page, GAME)).board.day === 0) await sitOut(page, GAME);
    await execute(page, 0, 4);
    await page.evaluate(() => window.spoken.splice(0));
    await tap(page, 'next');

    for (const [target, answer] of [
      [1, 'Жертва этой ночи: Boris.'],
      [0, 'Да: Anna — мафия.'],
    ]) {
      await sitOut(page, GAME);
      await tap(page, 'reveal', `@${target}`, 'confirm');
      await expect(page.locator('.hold-face')).toContainText(answer);
      await sitOut(page, GAME);
    }
    await sitOut(page, GAME);
    await expect(hint(page)).toHaveText('Boris погибает. Роль: Комиссар.');
    expect((await page.evaluate(() => window.spoken)).filter((line) => /^Просыпается|засыпает/.test(line))).toEqual([
      'Город засыпает. Все закрывают глаза',
      'Просыпается мафия',
      'Просыпается комиссар',
    ]);
    await execute(page, 0, 3);
    await tap(page, 'next');
    await expect(headline(page)).toHaveText('Город достаётся мафии');
  });
});

test('with a host: roles stay secret, and the Maniac passes a check and wins', async ({ page }) => {
  const options = { maniac: 'in', 'secret-roles': true, 'talk-minutes': 'off' };
  await deal(page, GAME, 'host', { players: 5, roles: ['Mafioso', 'Maniac', 'Detective'], options });
  await readCards(page);
  await tap(page, 'reveal', 'next', 'next');
  await expect(caption(page)).toHaveText('Mafia, wake up');
  await tap(page, 'next', 'next', 'next', 'next');
  await execute(page, 0, 4);
  await expect(caption(page)).toHaveText('Dina is dead');

  await tap(page, 'next', 'next', 3, 'confirm', 0, 'confirm', 1, 'confirm');
  await expect(hint(page)).toContainText('No: Boris isn’t mafia.');
  await tap(page, 'next', 'next');
  await expect(hint(page)).toHaveText('Anna is dead. Gleb is dead.');
  await expect(page.locator('.from-roles')).toHaveCount(0);
  await tap(page, 'next');
  await expect(headline(page)).toHaveText('The Maniac has the last laugh');
});
