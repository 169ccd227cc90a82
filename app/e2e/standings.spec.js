// The evening's history, standings and podium. `records/tests` has their rules.

import { sitDown } from '../src/games/durak/e2e/support.js';
import { plant } from './support/files.js';
import { standings, yearOfPlay } from './support/history.js';
import { audit } from './support/looks.js';
import { dealAsSet, paste } from './support/people.js';
import { test } from './support/profile.js';
import { extra, inRing, readWord, setUp, undo } from './support/talk.js';
import { button, expect, move, screen } from './support/test.js';

const played = (page) => page.getByTestId('played');
const tonight = (page) => page.getByTestId('tonight');

test('offline, three games with a changing company and a restart add up to the hand count', async ({
  launch,
  host,
}) => {
  let page = await launch();
  await host.stop();

  // Boris's fall is taken back, so he wins and Vera is last. Gleb isn't here yet.
  await setUp(page, 'tower', { preset: 'wooden', options: { wooden: true, tasks: 'none' } });
  await paste(page, ['Anna', 'Boris', 'Vera']);
  await dealAsSet(page);
  await move(page, 'next').click();
  await move(page, 'fell').click();
  await expect(page.locator('.ending')).toContainText('Anna wins');
  await undo(page);
  await move(page, 'next').click();
  await move(page, 'fell').click();
  await expect(page.locator('.ending')).toContainText('Boris wins');
  await page.reload();
  await page.getByTestId('next-game').click();
  await expect(tonight(page)).toContainText('Tonight: 1 game Boris leads, then Anna');

  // Vera sits out. Gleb guesses Anna's word, which scores for both, so they share the win.
  await setUp(page, 'pantomime', { preset: 'mime', options: { score: true } });
  await paste(page, ['Anna', 'Boris', 'Gleb']);
  await dealAsSet(page);
  const word = await readWord(page, 0);
  await move(page, 'start').click();
  await move(page, 'guess').click();
  await inRing(page, 2).click();
  await extra(page, 'finish').click();
  await expect(page.locator('.leader-line')).toContainText('Tonight: 2 games Anna and Gleb share the lead');

  await page.context().close();
  page = await launch();

  // Gleb beats Boris, while Anna and Vera sit out.
  await sitDown(page, { hands: ['6S', '7C 8C'], stock: '', names: ['Gleb', 'Boris'] });
  await move(page, 'take').click();
  await page.getByTestId('next-game').click();
  await page.goto('./#/');
  await tonight(page).click();

  await expect(played(page)).toHaveText([
    /Gleb wins.*Boris: the fool, with 3 cards in hand/s,
    new RegExp(`Anna and Gleb.*Anna: got “${word}” across`, 's'),
    /Boris wins.*Vera: brought down a tower of 19 layers/s,
  ]);
  // Gleb has 5 + 8 + 10, Anna 5 + 8 + 5, Boris 10 + 0 + 0 and Vera 0 + 5 + 5. Of those with 10, Boris has a win.
  expect(await standings(page)).toEqual(['1 Gleb 23', '2 Anna 18', '3 Boris 10', '4 Vera 10']);
  await expect(screen(page, 'history')).toContainText('Ties go to whoever has more wins');
  await expect(played(page).locator('.finishers')).toHaveText(['+10+0', '+8+8+0', '+10+5+0']);

  await page.getByTestId('end-evening').click();
  await expect(page.getByTestId('award').locator('b')).toHaveText([
    'Tallest tower: Boris',
    'Best mime: Anna',
    'Wrecking ball: Vera',
    'Best guesser: Gleb',
    'Biggest fool: Boris',
  ]);
  await page.goBack();
  await expect(screen(page, 'history')).toContainText('The evening is over');
  await expect(page.getByTestId('outing')).toContainText('3 games · Gleb wins');
});

test.describe('in Russian at 320 px', () => {
  test.use({ locale: 'ru-RU', viewport: { width: 320, height: 568 } });

  test('a game is deleted and put back, evenings make a trip, and an ended evening goes on', async ({ page, host }) => {
    await plant(page, host, yearOfPlay(3));
    await page.goto('./#/history');
    await audit(page, 'history');
    const before = await standings(page);
    await page.getByRole('button', { name: 'Башня: удалить' }).click();
    await expect(played(page)).toHaveCount(4);
    expect(await standings(page)).not.toEqual(before);
    await page.getByRole('button', { name: 'Башня: вернуть' }).click();
    await expect(played(page)).toHaveCount(5);
    await page.reload();
    await expect.poll(() => standings(page)).toEqual(before);

    await page.getByTestId('person').filter({ hasText: 'Аня' }).click();
    await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText('Дурак 6 партий · 1 победа');
    await expect(page.getByRole('dialog')).toContainText('Звёздный час: башня в 24 этажа');
    await page.keyboard.press('Escape');

    await page.getByTestId('end-evening').click();
    await audit(page, 'podium');
    await page.getByTestId('join-trip').click();
    await expect(page.locator('summary')).toHaveText('10 партий · 2 вечера');
    await button(page, 'Разделить на вечера').click();
    await expect(page.locator('summary')).toHaveText('5 партий · 2 ч 15 мин');
    await button(page, 'Играем дальше').click();
    await expect(tonight(page)).toContainText('Сегодня: 5 партий');

    await page.clock.setFixedTime(Date.now() + 6 * 60 * 60 * 1000);
    await tonight(page).click();
    await expect(page.getByTestId('outing')).toHaveCount(3);
    await expect(played(page)).toHaveCount(0);
  });
});
