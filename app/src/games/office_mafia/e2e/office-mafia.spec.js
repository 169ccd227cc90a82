// Office Mafia, played to its end in each of the three ways.

import {
  caption,
  deal,
  goOffline,
  lap,
  leave,
  lendVoice,
  pick,
  readCard,
  readCards,
  readQuestion,
  rig,
  seat,
  sitOut,
  state,
  tap,
  test,
} from '../../../../e2e/support/night.js';
import { button, expect, move, screen } from '../../../../e2e/support/test.js';

const GAME = 'office-mafia';
const hint = (page) => page.locator('.caption small');

/** From the morning to the evening: one nomination, and one hand for it. */
const dismiss = (page, by, nominee) => tap(page, 'next', 'next', by, nominee, 'next', 'next', by, 'hands', 'next');

test('two clans on a passed phone: every ability, a tie, and the record', async ({ page }) => {
  const roles = ['Kickback', 'Corrupt', 'Raider', 'Security', 'Hr', 'Intern', 'Commercial', 'Director', 'Head'];
  await deal(page, GAME, 'pass', { players: 10, roles, options: { raiders: 1, head: 'in', contractor: 'in' } });
  await lap(page, (player) => ['hold', 'seen', player === 5 ? '@3' : '@nobody', 'confirm', 'hold', 'seen']);

  await tap(page, 'next', 'next', 'next', 0, 3, 3, 0, 'next');
  await expect(caption(page)).toHaveText('Gleb has the last word');
  await tap(page, 'next', 'next', 0, 1, 'hands');
  await expect(seat(page, 0)).toBeDisabled();
  await tap(page, 3, 4, 'hands', 0, 'hands', 3, 'hands');
  await expect(caption(page)).toHaveText('Nobody is dismissed today');
  await button(page, 'Game menu').click();
  await expect(page.locator('.chapter p')).toHaveText([
    'Anna nominates Gleb.',
    'Gleb nominates Anna.',
    'Against Gleb: Anna and Boris.',
    'Against Anna: Gleb and Dina.',
    'A tie: Anna and Gleb.',
    'Against Gleb: Anna.',
    'Against Anna: Gleb.',
    'Nobody is dismissed today.',
  ]);
  await button(page, 'Close').click();

  const night = async (picks) => {
    const [tasks, questions, answers] = [{}, {}, {}];
    await tap(page, 'next');
    await lap(page, async (player) => {
      tasks[player] = await readCard(page);
      await tap(page, 'seen');
      if (player === 2) {
        // The Raider can't hold fire, and is told why only under a finger.
        await pick(page, 'nobody').tap();
        await expect(pick(page, 'nobody')).toHaveAttribute('aria-pressed', 'true');
        await expect(screen(page, 'private')).not.toContainText('clan');
        expect(await readQuestion(page)).toBe('Pick somebody outside your clan.');
      }
      const [first = 'nobody', second = 'nobody'] = picks[player] ?? [];
      questions[player] = [];
      for (const name of [first, second]) {
        await tap(page, `@${name}`);
        await expect(page.locator('.names i')).toHaveText(['✓']);
        questions[player].push(await readQuestion(page));
        await tap(page, 'confirm');
      }
      await expect(page.locator('.one-card')).toBeFocused();
      answers[player] = await readCard(page);
      return ['seen'];
    });
    await tap(page, 'next');
    return { tasks, questions, answers };
  };
  const { tasks, questions, answers } = await night({
    0: [3, 6],
    1: [3],
    2: [4],
    3: [2],
    4: [4],
    6: [0, 2],
    7: [1],
    8: [0],
    9: [8],
  });
  expect(tasks[0]).toContain('In your clan: Boris → Gleb');
  expect(tasks[0]).toMatch(/Who do you want dismissed\?\s+Whose silence do you buy\?/);
  expect(questions[0]).toEqual(['Who do you want dismissed?', 'Whose silence do you buy?']);
  expect(questions[6]).toEqual(['Who is the first of your pair?', 'Who do you compare with Anna?']);
  expect(answers[1]).toContain('Your pick: Gleb. A partner picks after you');
  expect(answers[0]).toContain('Marked for dismissal: Gleb.');
  expect(tasks[2]).toContain('You don’t know the Corrupt and may hit them, but you win together');
  expect(tasks[2]).not.toContain('Gleb');
  expect(answers[3]).toContain('Yes: Vera is hostile.');
  expect(answers[6]).toContain('Yes: Anna and Vera are on the same side.');
  expect(answers[9]).toContain('No: Rabbit, Panda and Cat are all staff.');
  await expect(hint(page)).toHaveText(
    'Boris is dismissed: Corrupt official. Gleb is dismissed: Security officer. Zoya can’t vote today.',
  );

  await tap(page, 'next', 'next', 6, 0, 'next', 'next');
  await expect(seat(page, 6)).toBeDisabled();
  await tap(page, 4, 'hands', 'next');
  await expect(caption(page)).toHaveText('Somebody has vouched for Anna, so nobody is dismissed');

  // The Intern now runs security, and the Raider hits the last of the Corrupt.
  const second = await night({ 0: [9], 2: [0], 5: [2], 6: [4, 5] });
  expect(second.tasks[5]).toContain('You have taken over: Security officer.');
  expect(second.tasks[7]).toContain('You have used your one dismissal');
  expect(second.tasks[0]).toContain('You have no partners.');
  expect(second.tasks[5]).toContain('Each night you check one other player');
  expect(second.answers[5]).toContain('Yes: Vera is hostile.');
  await dismiss(page, 5, 2);
  await tap(page, 'next');
  await expect(page.locator('.ending > h2')).toHaveText('The staff save the firm');
  await expect(page.locator('.unmasked b')).toHaveText(['Anna', 'Boris', 'Vera']);
  await page.getByTestId('story').click();
  await expect(page.getByRole('dialog')).toContainText('The shield holds, and Dina never knows how close it was.');
});

test('in the middle, offline: only those called touch the phone, and nothing waits for the voice', async ({
  page,
  host,
}) => {
  await page.addInitScript(lendVoice, ['en-GB']);
  await goOffline(page, host);
  await deal(page, GAME, 'middle', { players: 6, roles: ['Kickback', 'Security', 'Hr'] });
  await tap(page, 'next');
  await readCards(page);
  await tap(page, 'next');
  while ((await state(page, GAME)).board.day === 0) await sitOut(page, GAME);
  await dismiss(page, 0, 5);
  await tap(page, 'next');
  await page.evaluate(() => window.spoken.splice(1));

  for (const target of [2, 'nobody', 0, 3]) {
    await sitOut(page, GAME);
    await tap(page, 'reveal', `@${target}`, 'confirm');
    if (target === 0) await expect(page.locator('.hold-face')).toContainText('Yes: Anna is hostile.');
    if (target === 2) {
      // The whole clan is the Kickback man, and no Corrupt official was dealt.
      await expect(page.locator('.hold-face h2')).toHaveText('Kickback man');
      await expect(page.locator('.bar')).toContainText('Kickback man');
    }
    await sitOut(page, GAME);
    await expect(screen(page, 'table')).toBeVisible();
  }
  await sitOut(page, GAME);
  await expect(hint(page)).toHaveText('Vera is dismissed: HR specialist. Gleb can’t vote today.');
  expect((await page.evaluate(() => window.spoken)).filter((line) => line.includes('open'))).toEqual(
    ['Corrupt officials', 'HR specialist', 'Security officer', 'Kickback man'].map((role) => `${role}, open your eyes`),
  );

  await dismiss(page, 1, 0);
  await tap(page, 'next');
  await expect(page.locator('.ending > h2')).toHaveText('The staff save the firm');
});

test('with a host: the script leads through the calls, and rival clans fight it out', async ({ page }) => {
  const options = { raiders: 1, rivals: true, hr: 'out', kickback: 'out' };
  await deal(page, GAME, 'host', { players: 6, roles: ['Corrupt', 'Raider', 'Security'], options });
  await readCards(page);
  await tap(page, 'reveal', 'next', 'next');
  await expect(caption(page)).toHaveText('Corrupt officials, open your eyes');
  await tap(page, 'next', 'next', 'next', 'next');
  await dismiss(page, 0, 5);

  await tap(page, 'next', 'next', 3, 'confirm');
  await button(page, 'Take it back').click();
  await tap(page, 4, 'confirm');
  await expect(caption(page)).toHaveText('Close your eyes. Raiders, open your eyes');
  await tap(page, 2, 'confirm', 1, 'confirm');
  await expect(hint(page)).toContainText('Yes: Boris is hostile.');
  await tap(page, 'next', 'next');
  await expect(hint(page)).toHaveText('Vera is dismissed: Security officer. Dina is dismissed: Employee.');

  // Together the clans would have won by now. The dismissed officer is still called.
  await tap(page, 'next', 'next', 'next', 'next', 'next', 3, 'confirm', 0, 'confirm');
  await expect(hint(page)).toHaveText('Nothing to tap. Wait as long as usual');
  await tap(page, 'next', 'next', 'next');
  await expect(page.locator('.ending > h2')).toHaveText('The Raiders take the firm');
});

test('a lone Kickback man is promised no partners, and rivals are not called allies', async ({ page }) => {
  const options = { raiders: 1, rivals: true, commercial: 'in' };
  await deal(page, GAME, 'pass', { players: 6, roles: ['Kickback', 'Commercial', 'Raider'], options });
  await tap(page, 'reveal');
  expect(await readCard(page)).toMatch(/You have no partners\.\s+The Raiders are your rivals/);
  await rig(page, GAME, ({ board }) => Object.assign(board, { phase: 'Evening', day: 1 }));
  await tap(page, 'next', 'reveal', 'hold', 'seen', '@0', 'confirm', '@2', 'confirm');
  expect(await readCard(page)).toContain('Anna and Vera are both staff, or both hostile, perhaps from rival clans.');
});

test('in a narrated night a ticked victim counts when time runs out, and a leaver’s card is shown', async ({
  page,
}) => {
  await deal(page, GAME, 'middle', { players: 7, roles: ['Kickback', 'Security', 'Hr'] });
  await rig(page, GAME, ({ board }) => Object.assign(board, { phase: 'Evening', day: 1 }));
  await tap(page, 'next');
  await sitOut(page, GAME);
  await tap(page, 'reveal');
  await pick(page, 4).tap();
  await sitOut(page, GAME);
  expect((await state(page, GAME)).deeds).toMatchObject([{ duty: 'Corrupt', at: 2 ** 4 }]);

  await expect(screen(page, 'table')).toBeVisible();
  expect(await leave(page, 'Boris')).toContain('Their card is shown');
  await expect(page.getByText('Boris resigns: Security officer')).toBeVisible();
  await tap(page, 'resume');
  while ((await state(page, GAME)).board.day === 1) await sitOut(page, GAME);
  await expect(hint(page)).toHaveText('Dina is dismissed: Employee.');
});

test('when a nominee leaves, their voters vote again', async ({ page }) => {
  await deal(page, GAME, 'pass', { players: 7, roles: ['Kickback'] });
  await readCards(page);
  await tap(page, 'next', 'next', 'next', 0, 1, 1, 2, 'next', 'next', 'next', 3, 4, 'hands', 5);
  await leave(page, 'Boris');
  await expect(hint(page)).toContainText('Their voters vote again');
  await expect(seat(page, 5)).toHaveAttribute('aria-pressed', 'true');
  await tap(page, 3, 4, 'hands');
  await expect(caption(page)).toHaveText('Vera gets the most votes');
});

test.describe('on a phone with no voice and no sound', () => {
  test.use({ locale: 'ru-RU' });
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(lendVoice, []);
    await page.addInitScript(() => delete window.AudioContext);
    await deal(page, GAME, 'middle', { players: 6, roles: ['Kickback'] });
    await button(page, 'Проверить звук').click();
    await expect(page.locator('.sound-check')).toContainText('нет русского голоса');
  });

  test('the app says so before the night, and offers to go round instead', async ({ page }) => {
    await expect(move(page, 'quiet')).toHaveClass(/main/);
    await tap(page, 'quiet');
    await readCards(page);
    await tap(page, 'next');
    await dismiss(page, 1, 0);
    await tap(page, 'next');
    await expect(screen(page, 'result')).toBeVisible();
  });

  test('a game is played out on captions alone, and the lot picks for a clan that never answers', async ({ page }) => {
    await tap(page, 'next');
    await readCards(page);
    for (const day of [0, 1]) {
      await tap(page, 'next');
      while ((await state(page, GAME)).board.day === day) await sitOut(page, GAME);
      if (day === 0) await tap(page, 'next', 'next', 'next');
    }
    await expect(page.locator('.ring-seat.out')).toHaveCount(1);
    await dismiss(page, Number(await page.locator('.ring-seat:not(.out)').last().getAttribute('data-ring')), 0);
    await tap(page, 'next');
    await expect(screen(page, 'result')).toBeVisible();
  });
});
