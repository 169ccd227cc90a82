// Mafia, played to its end in each of the three ways.

import { setHidden } from '../../../../e2e/support/builds.js';
import {
  caption,
  deal,
  goOffline,
  lap,
  leave,
  lendVoice,
  order,
  readCard,
  readCards,
  rig,
  seat,
  sitOut,
  state,
  tap,
  test,
} from '../../../../e2e/support/night.js';
import { button, expect, heard, lift, move, screen } from '../../../../e2e/support/test.js';

const choose = (...targets) => ['hold', 'seen', ...order(...targets)];
const execute = (page, victim) => tap(page, victim, 'carried');
const story = async (page) => {
  await page.getByTestId('story').click();
  return page.getByRole('dialog');
};

test('on a passed phone and in silence: an eclipse, a blind shot and a lightning strike', async ({ page }) => {
  await deal(page, 'mafia', 'pass', { roles: [0, 2], options: { strict: true } });
  await tap(page, 'reveal');
  expect(await readCard(page)).toContain('The other mafia: Vera.');
  await tap(page, 'seen', ...order(4, 5, 6));
  await readCards(page);

  await tap(page, 'next', 'next', 'round', ...Array(7).fill('not-carried'));
  await expect(caption(page)).toHaveText('A solar eclipse! Everybody shoots');
  await lap(page, () => choose(3, 4));
  await tap(page, 'next');
  await expect(caption(page)).toHaveText('A tie, so shoot again: Gleb and Dina');
  await lap(page, (shooter) => choose(shooter < 4 ? 3 : 4));
  await tap(page, 'next');
  await expect(caption(page)).toHaveText('Gleb has the last word');
  await button(page, 'Leave a will').click();
  await tap(page, 4, 0, 'next');

  // Anna shoots, Vera holds her fire, and honest Zoya forgets the rules.
  const route = await lap(page, async (shooter) => {
    if (shooter === 5) {
      await page.reload();
      await expect(screen(page, 'table')).toBeVisible();
      await tap(page, 'reveal');
    }
    return choose({ 0: 4, 6: 1 }[shooter] ?? 'nobody');
  });
  expect(route).toEqual([1, 2, 4, 5, 6, 0]);
  await tap(page, 'next');
  await expect(caption(page)).toHaveText('Morning. Dina is dead. Ball lightning strikes Zoya.');
  await expect(page.locator('.caption small')).toHaveText('Dina’s will: Anna is mafia');
  await button(page, 'Any shots?').click();
  await expect(page.locator('.news')).toContainText('Yes, there was shooting last night');

  // Two against two plays on, and two different shots kill nobody.
  await tap(page, 'next');
  await execute(page, 0);
  await tap(page, 'next');
  await lap(page, () => choose('nobody'));
  await tap(page, 'next', 'next');
  await execute(page, 2);
  await tap(page, 'next');

  await expect(page.locator('.ending > h2')).toHaveText('The town wins');
  await expect(page.locator('.unmasked b')).toHaveText(['Anna', 'Vera']);
  const told = await story(page);
  await expect(told).toContainText('All along, the mafia were Anna and Vera.');
  await expect(told).toContainText('The mafia draw up a list: Dina → Egor → Zoya.');
  await expect(told).toContainText('Zoya, an honest citizen who should know better, fires at Boris.');
  await expect(told).toContainText('Dina leaves a will that names Anna, and it is spot on.');
  expect((await heard(page)).filter((sound) => /^(tone|say)/.test(sound))).toEqual([]);
});

test('in the middle, offline: the first night is called aloud, and again after a reload', async ({ page, host }) => {
  await page.addInitScript(lendVoice, ['en-GB']);
  await goOffline(page, host);
  await deal(page, 'mafia', 'middle', { roles: [0, 2] });
  await tap(page, 'next', 'reveal');
  expect(await readCard(page)).not.toContain('Vera');
  await tap(page, 'seen');
  await readCards(page);
  await tap(page, 'next');
  await sitOut(page, 'mafia');
  await expect(caption(page)).toHaveText('Mafia, open your eyes');
  await expect(page.locator('html[data-mask]')).toBeAttached();

  await page.reload();
  await expect(move(page, 'resume')).toBeVisible();
  await expect(page.locator('html[data-mask]')).not.toBeAttached();
  await tap(page, 'resume');
  await expect(caption(page)).toHaveText('Night falls. Everybody, close your eyes');
  for (const _ of [1, 2, 3]) await sitOut(page, 'mafia');
  await expect
    .poll(() => page.evaluate(() => window.spoken))
    .toEqual([
      'Night falls. Everybody, close your eyes',
      'Mafia, open your eyes',
      'Everybody, close your eyes',
      'Morning. The town wakes up, and the mafia with it',
    ]);
  const tones = (await heard(page)).filter((sound) => /^tone (?!tick)/.test(sound));
  expect(tones).toEqual(['tone dusk', 'tone wake', 'tone sleep', 'tone dawn']);

  await tap(page, 'next');
  await execute(page, 0);
  await tap(page, 'next');
  await lap(page, (shooter) => choose(shooter === 2 ? 1 : 2));
  await tap(page, 'next');
  await expect.poll(() => page.evaluate(() => window.spoken.at(-1))).toBe('Morning. Boris is dead.');
  await tap(page, 'next');
  await execute(page, 2);
  await tap(page, 'next');
  await expect(await story(page)).toContainText('Boris, Gleb, Dina, Egor and Zoya suspect Vera, and rightly so.');
  await button(page, 'Read it aloud').click();
  expect(await page.evaluate(() => window.spoken)).toContain('Vera takes aim at Boris.');
});

test('with a host: raised hands, lightning for a second shot, and a win for the mafia', async ({ page }) => {
  await deal(page, 'mafia', 'host', { roles: [0, 2], options: { outnumber: true } });
  await readCards(page);
  await tap(page, 'reveal', 'next', 'next');
  await expect(caption(page)).toHaveText('Mafia, open your eyes');
  await tap(page, 'next', 'next', 'next');

  await button(page, 'Game menu').click();
  expect((await state(page, 'mafia')).board.host_sees).toBe(false);
  await lift(page.getByRole('button', { name: 'Everybody’s roles' }));
  await expect(page.locator('.hold-face')).toContainText('Anna and Vera');
  await button(page, 'See a role again').click();
  await expect(page.locator('.caption small')).toHaveText('Tap your name to see your role again');
  await expect(page.locator('.news')).toContainText('Somebody opens the list of roles');
  await tap(page, 'reveal');

  await execute(page, 6);
  await tap(page, 'next');
  await expect(page.locator('.announcement h2')).toHaveText('Night falls. Everybody, close your eyes');
  await tap(page, 'next');
  await expect(caption(page)).toHaveText('“Boris.” Who fires?');
  await tap(page, 0, 2, 'hands', 'hands', 0, 'hands', 'hands', 'hands', 'hands', 'next');
  await expect(caption(page)).toHaveText('Morning. Boris is dead. Ball lightning strikes Anna.');

  await tap(page, 'next');
  await execute(page, 3);
  await tap(page, 'next', 'next', 'hands', 2, 'hands', 'hands', 'next', 'next');
  await execute(page, 5);
  await tap(page, 'next');
  await expect(page.locator('.ending > h2')).toHaveText('The mafia win');
});

test('the first mafioso orders a plan, and each card shows its role and what is left of it in the dark', async ({
  page,
}) => {
  await deal(page, 'mafia', 'pass', { roles: [1, 3], options: { strict: true } });
  const cards = {};
  const read = (then) => async (player) => {
    cards[player] = await readCard(page);
    return ['seen', ...then(player)];
  };
  // Boris changes his mind about Vera.
  await lap(
    page,
    read((player) => (player === 1 ? order(2, 6, 0, 2, 4) : order(...[1, 2, 3].map((step) => (player + step) % 7)))),
  );
  expect(cards[1]).toContain('next, pick the first three victims');
  expect(cards[3]).toContain('The plan: Zoya → Anna → Dina.');
  expect(cards[4]).not.toContain('plan');

  await tap(page, 'next', 'next', 'round', ...Array(7).fill('not-carried'));
  await lap(
    page,
    read(() => order(6)),
  );
  expect([cards[1], cards[2]]).toEqual([
    expect.stringContaining('The other mafia: Gleb.'),
    expect.stringMatching(/^Honest/),
  ]);
  await tap(page, 'next', 'next');
  await lap(
    page,
    read(() => order('nobody')),
  );
  expect(cards[1]).toContain('The plan: Anna → Dina.');
  expect(cards[2]).toContain('Pick Nobody tonight');
});

test('with no voice the tones are taught before eyes close, and a player can leave in the night', async ({ page }) => {
  await page.addInitScript(lendVoice, []);
  await deal(page, 'mafia', 'middle', { roles: [0, 2] });
  await tap(page, 'next');
  await readCards(page);
  const tones = async () => (await heard(page)).filter((sound) => sound.startsWith('tone'));
  await expect(page.locator('.tones button')).toHaveCount(4);
  await page.evaluate(() => window.skip(10_000));
  await button(page, 'Only the mafia open their eyes').tap();
  expect(await tones()).toEqual(['dusk', 'wake', 'sleep', 'dawn', 'wake'].map((tone) => `tone ${tone}`));

  await tap(page, 'next');
  await sitOut(page, 'mafia');
  expect(await leave(page, 'Boris')).not.toContain('undone');
  await expect(page.getByText('Boris leaves the game')).toBeVisible();
  await tap(page, 'resume');
  await expect(caption(page)).toHaveText('Night falls. Everybody, close your eyes');
  for (const _ of [1, 2, 3]) await sitOut(page, 'mafia');
  await seat(page, 0).tap();
  await lift(page.getByTestId('peek'));
  await lift(page.getByRole('button', { name: 'Your role' }));
  await expect(page.locator('.hold-face')).toContainText('The other mafia: Vera.');
});

test.describe('a host of twelve', () => {
  const rest = (count) => Array(count).fill('hands');
  test.beforeEach(async ({ page }) => {
    await deal(page, 'mafia', 'host', { players: 12, roles: [0, 2] });
    await rig(page, 'mafia', ({ board }) => Object.assign(board, { phase: 'Talk', day: 1 }));
    await tap(page, 'reveal');
  });

  test('sees the night’s hands, and mends one from eleven names back', async ({ page }) => {
    await tap(page, 11, 'carried', 'next', 'next', 0, 3, 'hands', ...rest(10));
    await button(page, 'Check the hands').tap();
    await button(page, 'Boris: Anna and Gleb fire').tap();
    await expect(caption(page)).toHaveText('Who fired at Boris?');
    for (const hand of [3, 2]) await seat(page, hand).tap();
    await move(page, 'confirm').tap();
    await expect(seat(page, 1).getByRole('img', { name: 'Hands raised: 2' })).toBeVisible();
    await tap(page, 'next');
    await expect(caption(page)).toHaveText('Morning. Boris is dead.');
  });

  test('keeps the hands for this name through a check of the others, and drops one who leaves', async ({ page }) => {
    await tap(page, 11, 'carried', 'next', 'next', ...rest(2), 0, 2);
    await button(page, 'Check the hands').tap();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Boris/ })
      .tap();
    await move(page, 'confirm').tap();
    await leave(page, 'Anna');
    await tap(page, 'hands', ...rest(7), 'next');
    await expect(caption(page)).toHaveText('Morning. Gleb is dead.');
  });

  test('calls lightning down in an eclipse, and can call it off', async ({ page }) => {
    await tap(page, 'round', ...Array(12).fill('not-carried'));
    await expect(page.locator('.announcement h2')).toHaveText('An eclipse! Everybody, close your eyes');
    await tap(page, 'next');
    for (const peeker of [3, 4, 3]) {
      await button(page, 'Game menu').tap();
      await button(page, 'Ball lightning').tap();
      await tap(page, peeker, 'confirm');
    }
    await tap(page, 4, 'hands', 3, 'hands', ...rest(10), 'next');
    await expect(page.locator('.news p')).toHaveText(['Ball lightning strikes Dina', 'Boris falls in the eclipse']);
  });

  test('lends the phone to a player, who can’t open the host’s screen unannounced', async ({ page }) => {
    await button(page, 'Game menu').tap();
    await button(page, 'See a role again').tap();
    await seat(page, 1).tap();
    await lift(page.getByTestId('peek'));
    await tap(page, 'put-down', 'reveal');
    await button(page, 'Game menu').tap();
    await button(page, 'See a role again').tap();
    await expect(page.locator('.news p')).toHaveText([
      'Boris takes a look out of turn',
      'Somebody opens the host’s screen',
    ]);
  });
});

test.describe('at the table', () => {
  test.beforeEach(async ({ page }) => {
    await deal(page, 'mafia', 'pass', { roles: [0, 2], options: { 'day-minutes': 2, 'no-end': true } });
    await readCards(page);
    await tap(page, 'next', 'next');
  });
  const menu = async (page, item) => {
    await button(page, 'Game menu').click();
    await button(page, item).click();
  };

  test('a slip is undone, a look is seen, a player leaves, and the first executed takes over', async ({ page }) => {
    await execute(page, 3);
    await button(page, 'Take it back').click();
    await expect(caption(page)).toHaveText('Execute Gleb?');

    await menu(page, 'See a role again');
    await seat(page, 1).click();
    await lift(page.getByTestId('peek'));
    await lift(page.getByRole('button', { name: 'Your role' }));
    await expect(page.locator('.hold-face h2')).toHaveText('Honest citizen');
    await tap(page, 'put-down');
    await expect(page.locator('.news')).toContainText('Boris takes a look out of turn');

    await leave(page, 'Anna');
    await button(page, 'Take it back').click();
    await expect(page.locator('.caption small')).toHaveText('It takes 4 votes out of 7');
    await leave(page, 'Gleb');
    await expect(page.locator('.caption small')).toHaveText('It takes 4 votes out of 6');
    await tap(page, 'resume');

    await menu(page, 'Ball lightning');
    await tap(page, 5, 'confirm');
    await expect(page.locator('.news')).toContainText('Ball lightning strikes Egor');
    await execute(page, 4);
    await menu(page, 'Dina takes over as host');
    await tap(page, 'reveal', 'next', 'next');
    await expect(caption(page)).toHaveText('“Boris.” Who fires?');
    await expect(button(page, 'Take it back')).toBeHidden();
  });

  test('the day timer waits after a reload and while hidden, rings, and starts the round of votes', async ({
    page,
  }) => {
    await page.evaluate(() => window.skip(50_000));
    await page.reload();
    const left = await page.getByRole('timer').innerText();
    expect(left).toMatch(/^(1:0\d|1:10|0:\d\d)$/);
    await page.evaluate(() => window.skip(600_000));
    await expect(page.getByRole('timer')).toHaveText(left);
    await tap(page, 'resume');
    await expect(move(page, 'resume')).toBeHidden();

    await setHidden(page, true);
    const leftOnHiding = await page.getByRole('timer').innerText();
    await page.evaluate(() => window.skip(3_600_000));
    await setHidden(page, false);
    await expect(move(page, 'resume')).toBeVisible();
    await expect(page.getByRole('timer')).toHaveText(leftOnHiding);
    await tap(page, 'resume');
    await page.evaluate(() => window.skip(70_000));
    await expect(caption(page)).toHaveText('Execute Anna?');
    expect(await heard(page)).toEqual(['tone alarm', 'buzz', 'flash']);
  });

  test('a wrong declaration loses', async ({ page }) => {
    await button(page, 'All gone?').click();
    await tap(page, 'confirm');
    await expect(page.locator('.ending > h2')).toHaveText('Too soon to celebrate: the mafia win');
  });
});
