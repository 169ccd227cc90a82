// Results, podiums and drawings, shared as pictures.

import { sitDown } from '../src/games/durak/e2e/support.js';
import { finger } from './support/finger.js';
import { installOnIos, iPhone } from './support/phones.js';
import { haveShareSheet, painted, pixels, savedBy, sharedBy, watchCanvas } from './support/sharing.js';
import { readWord, sketchCat, start, startDrawing } from './support/talk.js';
import { button, expect, move, offlineReady, savedMatch, screen, test } from './support/test.js';

test.beforeEach(({ page }) => page.addInitScript(watchCanvas));

async function finishDurak(page) {
  await sitDown(page, { hands: ['6S', '7C 8C'], stock: '', names: ['Аня', '<b>Boris</b>'] });
  await move(page, 'take').click();
  await expect(screen(page, 'result')).toBeVisible();
}

test('offline, a result and then the podium are saved as pictures of what their screens show', async ({
  page,
  host,
}) => {
  await page.goto('./');
  await offlineReady(page);
  await host.stop();
  await finishDurak(page);
  const { name, bytes } = await savedBy(page.getByTestId('share'));
  expect(name).toMatch(/Durak\.png$/);
  expect([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16)]).toEqual(['PNG', 1080]);
  const { texts, images } = await painted(page);
  expect(texts).toEqual(expect.arrayContaining(['Аня', '<b>Boris</b>', 'Igroteka']));
  expect(texts.join(' ')).toContain(await page.locator('.ending h2').textContent());
  expect(images).toEqual(expect.arrayContaining(['fox.svg', 'bear.svg', 'icon.svg']));

  await page.goto('./#/history');
  await page.getByTestId('end-evening').click();
  await expect(screen(page, 'podium')).toBeVisible();
  await savedBy(page.getByTestId('share'));
  const titles = await page.getByTestId('award').locator('b').allTextContents();
  expect(titles).not.toEqual([]);
  expect((await painted(page)).texts).toEqual(expect.arrayContaining(['Аня', '<b>Boris</b>', ...titles]));
});

test('a drawing can be shared only after its verdict, and never with the next word', async ({ page }) => {
  await page.addInitScript(haveShareSheet);
  await startDrawing(page, ['Anna', 'Boris', 'Vera', 'Gleb']);
  await sketchCat(page);
  const share = page.getByTestId('share-drawing');
  await expect(share).toBeHidden();
  await move(page, 'guess').first().click();
  await move(page, 'number').last().click();
  await readWord(page);
  const [word] = (await savedMatch(page, 'word-cards')).state.board.last.Won;

  await page.reload();
  const { type, bytes } = await sharedBy(share);
  expect(type).toBe('image/png');
  expect((await painted(page)).texts).toEqual(['Say, Show, Draw', `“${word}”`, 'Drawn by Anna', 'Igroteka']);
  const { data } = await pixels(page, bytes);
  expect(data.includes(Buffer.from('d8323aff', 'hex')), 'the red pencil').toBe(true);
});

test('the pad fills the screen, a verdict shows the drawing with its word, and the gallery can be shared', async ({
  page,
}) => {
  await page.addInitScript(haveShareSheet);
  await start(page, 'word-cards', {
    names: ['Anna', 'Boris', 'Vera', 'Gleb'],
    options: { form: 'draw', length: 'laps', laps: 1 },
  });
  await move(page, 'begin').click();
  const [words, paper, exhibits] = [[], page.locator('.paper'), page.getByTestId('share-drawing')];
  for (const verdict of ['guess', 'foul']) {
    await move(page, 'number').last().click();
    words.push(await readWord(page));
    await move(page, 'start').click();
    await expect(move(page, 'foul')).toBeVisible();
    const [{ x, y, width, height }, phone] = [await paper.boundingBox(), page.viewportSize()];
    expect((width * height) / (phone.width * phone.height)).toBeGreaterThan(0.6);
    await finger(page).slide({ x: x + 60, y: y + 60 }, [200, height - 120]);
    const pencil = page.locator(`.ink[data-ink="${words.length}"]`);
    await finger(page).tap(pencil, 50);
    await expect(pencil, 'a tap straight after a quick stroke counts').toHaveAttribute('aria-pressed', 'true');
    await expect.poll(async () => (await paper.locator('path').boundingBox()).height).toBeGreaterThan(height - 125);
    await move(page, verdict).first().click();
    await expect(exhibits.locator('b')).toHaveText(words);
  }
  await expect(page.getByTestId('gallery').locator('path')).toHaveCount(2);
  expect((await sharedBy(page.getByTestId('share-gallery'))).type).toBe('image/png');
  const texts = ['Say, Show, Draw', 'Our gallery', words[0], 'Anna', words[1], 'Boris', 'Igroteka'];
  expect((await painted(page)).texts).toEqual(texts);
});

test('thirty long names all fit on a podium, and so does a title that many hold', async ({ page }) => {
  await page.goto('./');
  await expect(screen(page, 'catalog')).toBeVisible();
  await page.evaluate(async () => {
    const { draw } = await import('./js/picture/draw.js');
    const face = (seat) => ({ name: `${seat} ${'Щ'.repeat(37)}`, image: 'avatars/fox.svg', tint: '#fff', bot: false });
    const rows = Array.from({ length: 30 }, (_, seat) => ({
      face: face(seat),
      place: seat || 1,
      note: '',
      score: '100',
    }));
    const scene = { podium: { crowned: true } };
    const awards = [{ face: face(0), title: `Гроза башен: ${'Александра, '.repeat(6)}Егор`, note: '1 партия из 7' }];
    await draw({ title: 'Щ'.repeat(80), headline: 'Щщщ '.repeat(80), caption: '', scene, rows, awards });
  });
  const { texts } = await painted(page);
  expect(texts.join(' ')).toContain(`Гроза башен: ${'Александра, '.repeat(6)}Егор`);
  const names = texts.filter((text) => /^\d+ Щ+…$/.test(text));
  expect(names.map(Number.parseFloat)).toEqual([...Array(30).keys()]);
});

test.describe('in an installed iOS app', () => {
  test.use({ userAgent: iPhone('17.5') });

  test('a picture that outlasts its tap asks for another, and a failure is shown', async ({ page }) => {
    await page.addInitScript(installOnIos);
    await finishDurak(page);
    await page.evaluate(() =>
      Object.defineProperty(navigator.userActivation, 'isActive', { value: false, configurable: true }),
    );
    await page.getByTestId('share').click();
    const ready = page.getByRole('dialog', { name: 'The picture is ready' });
    await expect(ready).toBeVisible();
    await page.evaluate(() => delete navigator.userActivation.isActive);
    await button(ready, 'Share').click();
    await expect.poll(() => page.evaluate(() => window.shared.map(({ type }) => type))).toEqual(['image/png']);
    await expect(ready).toBeHidden();

    await page.evaluate(() => Object.assign(window, { shareError: 'DataError' }));
    await page.getByTestId('share').click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Durak.png');
  });
});
