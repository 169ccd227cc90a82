// The five talking games, played as a group would.

import {
  expectHidden,
  extra,
  inRing,
  judge,
  pack,
  readWord,
  start,
  startDrawing,
  takePhone,
  undo,
  watchTable,
} from './support/talk.js';
import { expect, heard, lift, move, offlineReady, savedMatch, screen, test } from './support/test.js';

const NAMES = ['Anna', 'Boris', 'Vera', 'Gleb'];
const scores = (page) => page.locator('.team-scores b');
const timer = (page) => page.getByRole('timer');

/** A whole round of each game, and the start of the next player's. */
const ROUNDS = {
  async 'word-cards'(page, language) {
    await move(page, 'begin').click();
    for (const [seat, verdict, score] of [
      [0, 'guess', ['1', '0']],
      [1, 'give-up', ['1', '0']],
    ]) {
      await move(page, 'number').nth(3).click();
      const word = await readWord(page, seat);
      const card = await page.locator('.six-words .big').allTextContents();
      expect([card.length, card[3]]).toEqual([6, word]);
      const { form } = (await savedMatch(page, 'word-cards')).state.board.turn;
      expect(pack(language, 'words').find(({ text }) => text === word).forms).toContain(form.toLowerCase());
      await move(page, 'start').click();
      await expect(timer(page)).toBeVisible();
      await expectHidden(page, ...card);
      await judge(page, verdict);
      await expect(page.locator('.news')).toContainText(word);
      await expect(scores(page)).toHaveText(score);
    }
  },

  async contact(page, language) {
    const word = await readWord(page, 0);
    expect(pack(language, 'words').find(({ text }) => text === word).contact).toBe('yes');
    const letters = word.toUpperCase().replaceAll('Ё', 'Е');
    await move(page, 'start').click();
    await expect(page.locator('.letters b')).toHaveText([letters[0]]);
    await move(page, 'contact').click();
    await move(page, 'match').click();
    await inRing(page, 1).click();
    await expect(page.locator('.letters b')).toHaveText([...letters.slice(0, 2)]);
    await expectHidden(page, word);
    for (const name of ['contact', 'match', 'hit']) await move(page, name).click();
    await inRing(page, 2).click();
    await expect(page.locator('.said')).toContainText(word);
    expect(await readWord(page, 2)).not.toBe(word);
  },

  async pantomime(page, language) {
    const word = await readWord(page, 0);
    expect(pack(language, 'words').find(({ text }) => text === word).forms).toContain('mime');
    await move(page, 'start').click();
    await move(page, 'give-up').click();
    await extra(page, 'back').click();
    await move(page, 'guess').click();
    await expectHidden(page, word);
    await inRing(page, 3).click();
    await expect(page.locator('.said')).toContainText(word);
    expect(await readWord(page, 3)).not.toBe(word);
  },

  async situations(page, language) {
    await takePhone(page, 0);
    const title = await page.locator('.story h2').textContent();
    const riddle = pack(language, 'situations').find((riddle) => riddle.title === title);
    await expect(page.locator('.story')).not.toContainText(riddle.solution);
    await expect(move(page, 'solution')).toBeVisible();
    await expect(move(page, 'start')).toHaveCount(0);
    await lift(extra(page, 'solution'));
    await expect(page.locator('.solution li')).toHaveText([...riddle.facts.split('|'), riddle.hint1, riddle.hint2]);
    await move(page, 'start').click();
    await expect(screen(page, 'table')).toContainText(riddle.text);
    await expect(page.locator(':is(.talk, .actions) button')).toHaveCount(5);
    for (const reply of [0, 1, 1, 2]) await page.locator('.replies button').nth(reply).click();
    await extra(page, 'more').click();
    await page.locator('.replies.rare button').last().click();
    await extra(page, 'more').click();
    await expect(page.locator('.replies i')).toHaveText(['1', '2', '1', '1']);
    await extra(page, 'hint').click();
    await expect(page.locator('.hint')).toHaveText([riddle.hint1]);
    await expectHidden(page, riddle.solution, riddle.hint2);
    await move(page, 'solve').click();
    await inRing(page, 2).click();
    await expect(page.locator('.said')).toContainText(riddle.solution);
    await takePhone(page, 2);
    await expect(page.locator('.story h2')).not.toHaveText(title);
  },

  async training(page, language) {
    await takePhone(page);
    const task = await page.locator('.secret-card .big').textContent();
    expect(pack(language, 'training').find(({ text }) => text === task).place).toContain('room');
    await move(page, 'start').click();
    await extra(page, 'reward').click();
    expect(await heard(page)).toContain('tone applause');
    await lift(extra(page, 'peek-word'));
    await lift(page.locator('.hold button'));
    await expect(page.locator('.hold-face')).toHaveText(task);
    await move(page, 'put-down').click();
    await expectHidden(page, task);
    await move(page, 'succeed').click();
    await expect(page.locator('.said')).toContainText(task);
    await expect(page.locator('.lead img')).toHaveAttribute('src', /bear/);
    await takePhone(page);
    await expect(page.locator('.secret-card .big')).not.toHaveText(task);
  },
};

for (const [language, locale] of [
  ['en', 'en-GB'],
  ['ru', 'ru-RU'],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('with no host and no names typed, each game goes through a round and a change of performer', async ({
      page,
      host,
    }) => {
      await page.addInitScript(watchTable);
      await page.goto('./');
      await offlineReady(page);
      await host.stop();
      await page.goto('about:blank');
      for (const [id, round] of Object.entries(ROUNDS)) {
        await start(page, id, { options: { count: 3 } });
        await test.step(id, () => round(page, language));
      }
    });
  });
}

// The guard against double taps mustn't swallow the tap after a name, or the line after a line.
test.describe('at life speed', () => {
  test.use({ hurried: false });

  test('teams are named and kept for the next game, and the last verdict can be taken back from the result', async ({
    page,
  }) => {
    await start(page, 'word-cards', { names: NAMES, options: { length: 'laps', laps: 1 } });
    await page.getByRole('button', { name: 'Vera' }).click();
    await move(page, 'begin').click();
    await expect(page.getByRole('alert')).toHaveText('Each team needs at least two players.');
    await page.getByRole('button', { name: 'Boris' }).click();
    await page.getByLabel('Name of team 1').fill('<b>Owls</b>');
    await move(page, 'begin').click();
    for (const verdict of ['guess', 'give-up']) {
      await move(page, 'number').first().click();
      await readWord(page);
      await move(page, 'start').click();
      await judge(page, verdict);
    }
    await expect(screen(page, 'result')).toContainText('<b>Owls</b> win');
    await expect(page.getByTestId('rematch')).toBeEnabled();
    await undo(page);
    await expect(timer(page)).toBeVisible();
    await move(page, 'foul').click();
    await expect(screen(page, 'result')).toContainText('A foul');

    await page.getByRole('link', { name: /Change/ }).click();
    await page.getByTestId('start').click();
    await expect(page.getByLabel('Name of team 2')).toHaveValue('<b>Owls</b>');
    await expect(page.locator('.team-panel .chip')).toHaveText(['Vera', 'Gleb', 'Boris', 'Anna']);
  });

  test('the keys draw: straight, diagonally with two held, and only with the pencil down', async ({ page }) => {
    await startDrawing(page, NAMES);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.getByRole('button', { name: 'Black' }).focus();
    await press('Shift+Tab');
    await expect(page.getByText('The arrows move the pencil')).toBeVisible();
    await press('ArrowLeft', 'Space', 'ArrowUp', 'ArrowRight+ArrowDown', 'Space', 'ArrowDown', 'Enter', 'Tab');
    const { sketch } = (await savedMatch(page, 'word-cards')).state.board.turn;
    expect(sketch.map(({ points }) => points.join(' '))).toEqual(['475,500 475,475 500,475 525,500', '525,525']);

    // The pad can go in the middle of a line.
    await press('Shift+Tab', 'Space', 'ArrowUp');
    await move(page, 'guess').evaluate((button) => button.click());
    await expect(page.locator('.paper')).toBeHidden();
  });

  test('a drawing and its clock survive a reload, and the judge sees the word in private', async ({ page }) => {
    await page.addInitScript(watchTable);
    await start(page, 'word-cards', { names: NAMES, options: { form: 'draw' } });
    await move(page, 'begin').click();
    await move(page, 'number').last().click();
    await expect(page.locator('.open-round'), 'the seeded number is not red').toHaveCount(0);
    const word = await readWord(page, 0);
    await move(page, 'start').click();
    await page.getByRole('button', { name: 'Blue pencil' }).click();
    await lift(extra(page, 'judge'));
    await expect(screen(page, 'private')).not.toContainText(word);
    await lift(page.locator('.hold button'));
    await expect(page.locator('.hold-face')).toHaveText(word);
    await move(page, 'put-down').click();

    const lines = page.locator('.paper path');
    await expect(move(page, 'foul')).toBeVisible();
    const { x, y } = await page.locator('.paper').boundingBox();
    for (const down of [40, 80, 120]) {
      await page.mouse.move(x + 30, y + down);
      await page.mouse.down();
      await page.mouse.move(x + 200, y + down + 30, { steps: 3 });
      await page.mouse.up();
    }
    await page.getByRole('button', { name: 'Undo the last line' }).click();
    await expect(lines).toHaveCount(2);
    await expect(lines.first(), 'the pencil stays in hand').toHaveAttribute('data-ink', '2');
    await expectHidden(page, word);

    await expect(timer(page)).not.toHaveText('1:00');
    await timer(page).click();
    await expect(move(page, 'resume')).toBeVisible();
    const left = await timer(page).textContent();
    await page.reload();
    await expect(lines).toHaveCount(2);
    await expect(timer(page)).toHaveText(left);
    await move(page, 'resume').click();
    await page.getByRole('button', { name: 'Clear the page' }).click();
    await expect(lines).toHaveCount(0);
  });
});

test('the hat goes round in secret, and can be kept as a list', async ({ page }) => {
  await page.addInitScript(watchTable);
  await start(page, 'word-cards', { preset: 'hat', names: NAMES });
  await move(page, 'begin').click();
  for (const [seat, word] of ['samovar', 'Samovar', '', 'rucksack'].entries()) {
    await takePhone(page, seat);
    await page.getByLabel('Word 1').fill(word);
    await move(page, 'typed').click();
  }
  await expectHidden(page, 'samovar', 'rucksack');
  const played = [];
  for (const verdict of ['guess', 'give-up']) {
    played.push(await readWord(page));
    await move(page, 'start').click();
    await judge(page, verdict);
  }
  expect(played.sort()).toEqual(['rucksack', 'samovar']);
  await extra(page, 'keep-hat').click();
  await page.getByRole('link', { name: /Change/ }).click();
  await page.locator('.content summary').click();
  await expect(page.locator('.own-list')).toHaveText(/Our hat\s*2 words/);
});

test('a charade shows which part is on and which is solved, and a typed one stays secret', async ({ page }) => {
  await page.addInitScript(watchTable);
  await start(page, 'pantomime', { preset: 'charades', names: NAMES, options: { typed: true, score: true } });
  await takePhone(page, 3);
  await page.getByLabel('Part 1').fill('mush');
  await move(page, 'typed').click();
  await expect(page.getByRole('alert')).toContainText('two parts');
  await page.getByLabel('Part 1').press('Enter');
  await page.keyboard.type('room\n');
  expect(await readWord(page, 0)).toBe('mushroom');
  await move(page, 'start').click();
  await expect(page.locator('.part[aria-current]')).toContainText('Part 1');
  await move(page, 'part').click();
  await expect(page.locator('.part.solved')).toContainText('mush');
  await expect(page.locator('.part[aria-current]')).toContainText('Part 2');
  await expectHidden(page, 'room', 'mushroom');
  await move(page, 'guess').click();
  await expect(inRing(page, 3)).toBeDisabled();
  await inRing(page, 1).click();
  await expect(page.locator('.points [role="img"]')).toHaveText(['1', '1']);
});

test.describe('against the clock', () => {
  test.use({ speed: 8 });

  test('the count is spoken, starts again, and ends with a sound, a buzz and a flash', async ({ page }) => {
    await start(page, 'contact');
    await takePhone(page, 0);
    await extra(page, 'own').click();
    const field = page.getByRole('textbox');
    for (const attribute of ['autocomplete', 'autocorrect']) await expect(field).toHaveAttribute(attribute, 'off');
    await expect(field).toHaveAttribute('spellcheck', 'false');
    await field.fill('two words');
    await field.press('Enter');
    await expect(page.getByRole('alert')).toContainText('one word');
    await expect(field).toHaveValue('two words');
    await field.fill(' Е\u0308жик ');
    await field.press('Enter');
    await expect(page.locator('.letters b')).toHaveText(['Е']);

    await move(page, 'contact').click();
    // From within the page, since a slow machine could miss the count.
    await page.waitForFunction(() => {
      const again = window.heard.includes('say 3') && document.querySelector('[data-move="recount"]');
      if (again) again.click();
      return Boolean(again);
    });
    await expect(move(page, 'match')).toBeVisible();
    const sounds = await heard(page);
    expect(sounds.filter((sound) => sound === 'say 1')).toHaveLength(2);
    expect(sounds.slice(-4)).toEqual(['say 10', 'tone alarm', 'buzz', 'flash']);
  });

  test('two people in a blitz correct its list and set a record', async ({ page }) => {
    await page.goto('./');
    await page.getByLabel('How many?').selectOption('2');
    await page.locator('[data-game="word-cards"]').click();
    await page.getByTestId('start').click();
    await takePhone(page, 0);
    await move(page, 'start').click();
    for (const verdict of ['guess', 'skip']) await move(page, verdict).click();
    const list = page.locator('.word-list button');
    await expect(list).toHaveCount(3);
    expect(await heard(page)).toEqual(expect.arrayContaining(['tone alarm', 'buzz', 'flash']));
    await list.last().click();
    await move(page, 'confirm').click();
    await expect(scores(page)).toHaveText(['2']);
    await takePhone(page, 1);
    await move(page, 'start').click();
    await move(page, 'foul').click();
    await move(page, 'confirm').click();
    await extra(page, 'finish').click();
    await expect(screen(page, 'result')).toContainText('A new record!');
    await page.getByTestId('rematch').click();
    await expect(page.locator('.team-scores li')).toHaveText([/0\s*Score/, /2\s*Record/]);
  });
});
