// What iOS, Android and their browsers really do. support/phones.js has the imitations.

import * as labyrinth from '../src/games/labyrinth/e2e/support.js';
import * as tower from '../src/games/tower/e2e/support.js';
import { play, sitAtKriegspiel } from './support/chess.js';
import { alert, plant } from './support/files.js';
import { frozenSaves, openSave } from './support/games.js';
import { expectAccessible, misfits } from './support/looks.js';
import * as night from './support/night.js';
import {
  ANDROID_VOICES,
  APPLE_VOICES,
  installOnIos,
  iPad,
  iPhone,
  speakWith,
  spoken,
  translatePage,
} from './support/phones.js';
import { setUp, start } from './support/talk.js';
import { button, expect, heard, move, reveal, savedMatch, screen, test } from './support/test.js';

const NAMES = ['Anna', 'Boris', 'Vera', 'Gleb'];

/** A round of Say, Show, Draw with its clock running and the pad out. */
async function startDrawing(page) {
  await start(page, 'word-cards', { names: NAMES, options: { form: 'draw', seconds: 120 } });
  await night.tap(page, 'begin', 'number', 'reveal', 'hold', 'start');
  await expect(move(page, 'foul')).toBeVisible();
}

test.describe('an installed iPhone app', () => {
  test.use({ userAgent: iPhone('17.5') });
  test.beforeEach(({ page }) => page.addInitScript(installOnIos));

  const shared = (page) => page.evaluate(() => window.shared);
  const failure = (page) => page.getByRole('dialog', { name: 'The file wasn’t saved' });
  const failWith = (page, name) => page.evaluate((name) => Object.assign(window, { shareError: name }) && 0, name);

  async function openList(page) {
    const list = { name: 'Pets', pack: 'words', on: true, items: [{ text: 'ёжик' }] };
    await page.goto('./');
    await expect(screen(page, 'catalog')).toBeVisible();
    await page.evaluate((data) => localStorage.setItem('igroteka:lists', JSON.stringify({ format: 1, data })), {
      lists: [list],
      own_only: [],
    });
    await page.goto('./#/new/word-cards');
    await page.reload();
    await page.locator('.content summary').click();
    await button(page, 'Edit: Pets').press('Enter');
  }

  /** Each gets to its button, and returns it with the file's name and some of its text. */
  const EXPORTS = {
    async 'a backup'(page) {
      await page.goto('./#/settings');
      return [button(page, 'Save a backup'), /\.json$/, 'igroteka-backup'];
    },
    async 'what was set aside'(page, host) {
      await plant(page, host, { 'save:durak': '{"cut":\n"short' });
      await page.goto('./');
      return [button(page, 'Save to a file'), /^igroteka-save-durak\.json$/, '{"cut":\n"short'];
    },
    async 'a list'(page) {
      await openList(page);
      return [button(page, 'Export as CSV'), /^Pets\.csv$/, 'ёжик'];
    },
    async 'a map'(page) {
      await page.goto('./#/new/labyrinth');
      await page.locator('.lab-shelf summary').click();
      await page.getByTestId('new-map').press('Enter');
      return [page.getByRole('button', { name: 'Export' }), /\.labyrinth\.json$/, 'igroteka-labyrinth'];
    },
    async 'a game of Kriegspiel'(page) {
      await openSave(page, 'kriegspiel', frozenSaves('kriegspiel')['v1-mate.json']);
      return [button(page, 'Save as PGN'), /\.pgn$/, '[Result '];
    },
  };

  for (const [what, reach] of Object.entries(EXPORTS)) {
    test(`shares ${what}, and shows a failure`, async ({ page, host }) => {
      const [save, name, text] = await reach(page, host);
      await save.press('Enter');
      await expect
        .poll(() => shared(page))
        .toMatchObject([{ name: expect.stringMatching(name), text: expect.stringContaining(text) }]);

      await failWith(page, 'NotAllowedError');
      await save.press('Enter');
      await expect(failure(page)).toContainText((await shared(page))[0].name);
      await expectAccessible(page);
      await failure(page).getByRole('button', { name: 'OK' }).tap();
      await expect(failure(page)).toBeHidden();
      await save.press('Enter');
      await expect(failure(page)).toBeVisible();
    });
  }

  test('takes neither a closed share sheet nor a double tap for a failure', async ({ page }) => {
    await page.goto('./#/settings');
    await failWith(page, 'AbortError');
    await button(page, 'Save a backup').tap();
    await failWith(page, '');
    await button(page, 'Save a backup').evaluate((save) => {
      window.shareSheet = new Promise((close) => setTimeout(close, 1500));
      save.click();
      save.click();
    });
    await expect.poll(() => shared(page)).toHaveLength(1);
    await expect(alert(page, 'couldn’t save')).toBeHidden();
  });

  test('is known by navigator.standalone, and not asked to install', async ({ page }) => {
    await page.goto('./');
    await expect(screen(page, 'catalog')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('data-install', 'done');
    await expect(page.getByText('Take it on the road')).toBeHidden();
  });

  test('is told of Auto-Lock before a narrated night or a timed turn, and before no other game', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    for (const [game, table, advised] of [
      ['mafia', { preset: 'middle' }, true],
      ['mafia', { preset: 'pass' }, false],
      ['mafia', { preset: 'pass', options: { 'day-minutes': 3 } }, true],
      ['office-mafia', {}, true],
      ['word-cards', {}, true],
      ['pantomime', { preset: 'mime' }, false],
      ['pantomime', { preset: 'mime', options: { timer: true } }, true],
      ['kriegspiel', { options: { clocks: true } }, true],
      ['swedish-chess', { preset: 'swedish', options: { order: 'free' } }, true],
      ['durak', {}, false],
    ]) {
      await setUp(page, game, table);
      await expect(page.getByTestId('start')).toBeInViewport({ ratio: 1 });
      const advice = expect(page.getByText('Auto-Lock to Never'), `${game} ${JSON.stringify(table)}`);
      await (advised ? advice.toBeInViewport({ ratio: 1 }) : advice.toBeHidden());
    }
  });
});

for (const [phone, userAgent, prepare, advice] of [
  ['an installed app on iOS 18.3', iPhone('18.3'), installOnIos, /Auto-Lock/],
  ['an installed app on iPadOS 17', iPad('17.4'), installOnIos, /Auto-Lock/],
  ['an installed app on iOS 18.4', iPhone('18.4'), installOnIos],
  ['an installed app on iPadOS 26', iPad('26.0'), installOnIos],
  ['a Safari tab on iOS 17', iPhone('17.5'), () => {}],
  ['a browser with no Wake Lock', undefined, () => delete Navigator.prototype.wakeLock, /lengthen its timeout/],
]) {
  test.describe(phone, () => {
    test.use({ userAgent });
    test(`gets ${advice ? '' : 'no '}advice on keeping the screen on`, async ({ page }) => {
      await page.addInitScript(prepare);
      await setUp(page, 'word-cards');
      await expect(page.getByTestId('start')).toBeVisible();
      await expect(page.getByRole('note')).toHaveText(advice ? [advice] : []);
    });
  });
}

test('a download that the browser refuses is shown as a failure', async ({ page }) => {
  await page.goto('./#/settings');
  await page.evaluate(() => {
    URL.createObjectURL = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await button(page, 'Save a backup').tap();
  await expect(alert(page, 'couldn’t save')).toBeVisible();
});

test.describe('speech', () => {
  const SAMPLE = 'Mafia, open your eyes';
  const playTest = (page) => button(page, 'Test the sound').press('Enter');
  const check = (page) => page.locator('.sound-check');

  async function checkSound(page, voices, game = 'mafia') {
    await page.addInitScript(speakWith, voices);
    await night.deal(page, game, 'middle');
  }

  test.describe('at the real pace', () => {
    test.use({ hurried: false });

    test('Safari says a line that cuts the last one short', async ({ page }) => {
      await checkSound(page, APPLE_VOICES);
      await playTest(page);
      await expect.poll(() => spoken(page)).toEqual([SAMPLE]);
      await playTest(page);
      await expect.poll(() => spoken(page)).toEqual([SAMPLE, SAMPLE]);
      await expect(check(page)).not.toContainText('no offline English voice');
    });

    test("an iPhone's music is given back after a tone and its line, but not during masking noise", async ({
      page,
    }) => {
      await page.addInitScript(() => Object.defineProperty(navigator, 'audioSession', { value: { type: 'auto' } }));
      const session = () => page.evaluate(() => navigator.audioSession.type);
      await checkSound(page, APPLE_VOICES);
      await playTest(page);
      await page.waitForTimeout(3000);
      expect(await session()).toBe('playback');
      await page.evaluate(() => window.endLine());
      await expect.poll(session).toBe('ambient');

      await page.evaluate(() => document.documentElement.toggleAttribute('data-mask'));
      await page.waitForTimeout(3000);
      expect(await session()).toBe('playback');
      await page.evaluate(() => document.documentElement.toggleAttribute('data-mask'));
      await expect.poll(session).toBe('ambient');
    });
  });

  const WITH_NETWORK_VOICE = [
    { name: 'Online', lang: 'en-GB', localService: false, default: true },
    { name: 'Aussie', lang: 'en-AU', localService: true },
    { name: 'Hazel', lang: 'en-GB', localService: true },
  ];
  for (const [name, voices, voice] of [
    ['iOS is left to choose the voice, so it is not a joke one', APPLE_VOICES, undefined],
    ["Android is asked for the phone's own accent, by a proper tag", ANDROID_VOICES, undefined],
    ['beside a network voice, the local one in the phone’s accent is named', WITH_NETWORK_VOICE, 'Hazel'],
  ]) {
    test(name, async ({ page }) => {
      await checkSound(page, voices);
      await playTest(page);
      await expect.poll(() => page.evaluate(() => window.spoken)).toEqual([{ text: SAMPLE, lang: 'en-GB', voice }]);
    });
  }

  test('a voice that Android lists but lacks counts as none, until it speaks', async ({ page }) => {
    await checkSound(page, ANDROID_VOICES);
    await page.evaluate(() => Object.assign(window, { voiceMissing: true }) && 0);
    await playTest(page);
    await expect(check(page)).toContainText('no offline English voice');
    await expect(move(page, 'next')).toHaveText('Read the captions out instead');

    await page.evaluate(() => delete window.voiceMissing);
    await playTest(page);
    await expect.poll(() => spoken(page)).toEqual([SAMPLE]);
    await page.evaluate(() => window.endLine());
    await expect(check(page)).toContainText(`You should hear: “${SAMPLE}”`);
    await expect(move(page, 'next')).toHaveText('We can hear it');
  });

  test('at 200% on a small phone, the sound check covers no button', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await checkSound(page, []);
    await (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await expect(page.locator('html')).toHaveCSS('font-size', '32px');
    for (const control of await page.locator(':is(.bar, .actions) :is(button, a)').all())
      await control.tap({ trial: true });
  });

  for (const game of ['mafia', 'office-mafia']) {
    for (const [phone, voices, choice] of [
      ['a voice', ANDROID_VOICES, 'Captions only'],
      ['no voice', [], 'Read the captions out instead'],
    ]) {
      night.test(`${game}'s night is called by tones and captions alone on a phone with ${phone}`, async ({ page }) => {
        await page.setViewportSize({ width: 320, height: 568 });
        await checkSound(page, voices, game);
        await expect(button(page, choice)).toBeEnabled();
        expect(await misfits(page)).toEqual([]);
        await button(page, choice).press('Enter');
        for (const _ of Array(7)) await night.tap(page, 'reveal', 'hold', 'seen');
        await night.tap(page, 'next');
        await expect(night.caption(page)).toContainText(/eyes/);
        expect((await night.state(page, game)).board.hosting).toBe('Middle');
        expect(await heard(page)).toContain('tone dusk');
        expect(await spoken(page)).toEqual([]);
      });
    }
  }

  /** Keeps each line that is asked for, and whether its words then came on the screen. */
  function watchCaptions() {
    window.captioned = [];
    const words = (text) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
    const look = () => {
      // biome-ignore lint/performance/useDomNodeTextContent: only what is drawn can be read.
      const shown = words(document.querySelector('#app').innerText).join(' ');
      for (const line of window.captioned) line.shown ||= shown.includes(words(line.text).join(' '));
    };
    window.addEventListener('igroteka:say', ({ detail }) => {
      window.captioned.push(...detail.split('\n').flatMap((text) => (text ? { text, shown: false } : [])));
      look();
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
    });
  }

  const SPEAKERS = {
    async "Mafia's sound check and night"(page) {
      await night.deal(page, 'mafia', 'middle');
      await playTest(page);
      await expect(check(page)).toContainText(SAMPLE);
      await night.tap(page, 'next');
      for (const _ of Array(7)) await night.tap(page, 'reveal', 'hold', 'seen');
      await night.tap(page, 'next');
      for (const _ of [1, 2, 3]) await night.sitOut(page, 'mafia');
    },
    async "Office Mafia's night"(page) {
      await night.deal(page, 'office-mafia', 'middle');
      await night.tap(page, 'next');
      for (const _ of Array(7)) await night.tap(page, 'reveal', 'hold', 'seen');
      await night.tap(page, 'next');
      while ((await night.state(page, 'office-mafia')).board.day === 0) await night.sitOut(page, 'office-mafia');
    },
    async "Kriegspiel's umpire"(page) {
      await sitAtKriegspiel(page, { options: { aloud: true } });
      await reveal(page, 0).press('Enter');
      for (const tried of ['e2d3', 'e2e4']) await play(page, tried);
    },
    async "Labyrinth's host"(page) {
      await labyrinth.sitDown(page, { starts: ['A3', 'A1'], on: ['aloud'] });
      for (const way of ['right', 'up']) await night.tap(page, way);
    },
  };
  for (const [speaker, listen] of Object.entries(SPEAKERS)) {
    night.test(`every line of ${speaker} can be read`, async ({ page }) => {
      await page.addInitScript(speakWith, ANDROID_VOICES);
      await page.addInitScript(watchCaptions);
      await listen(page);
      await expect.poll(() => page.evaluate(() => window.captioned.length)).toBeGreaterThan(1);
      await expect.poll(() => page.evaluate(() => window.captioned.filter(({ shown }) => !shown))).toEqual([]);
    });
  }

  test('About does not promise that spoken names stay on the phone', async ({ page }) => {
    await page.goto('./#/about');
    await expect(screen(page, 'settings')).toContainText(/On Android it may use the internet.*turn off Voice/);
    await expect(screen(page, 'settings')).not.toContainText('never leave');
  });
});

test("the page asks for the phone's text size, and follows it up to 200%", async ({ page }) => {
  await page.goto('./');
  await expect(page.locator('meta[name="text-scale"]')).toHaveAttribute('content', 'scale');
  const browser = await page.context().newCDPSession(page);
  for (const [standard, size] of [
    [24, '24px'],
    [48, '32px'],
  ]) {
    await browser.send('Page.setFontSizes', { fontSizes: { standard } });
    await expect(page.locator('html')).toHaveCSS('font-size', size);
  }
});

test("with the light theme, a browser's forced dark mode leaves the pieces and cards alone", async ({ page, host }) => {
  await plant(page, host, { settings: '{"format":1,"data":{"theme":"light"}}' });
  await page.emulateMedia({ colorScheme: 'dark' });
  const browser = await page.context().newCDPSession(page);
  for (const [game, picture] of [
    ['kriegspiel', '.board-pair'],
    ['durak', 'svg:has(> text)'],
  ]) {
    await page.goto(`./#/rules/${game}`);
    // Tried again, since the page's own pictures may come between the two.
    const staysTheSame = async () => {
      const pictures = [];
      for (const enabled of [false, true]) {
        await browser.send('Emulation.setAutoDarkModeOverride', { enabled });
        pictures.push(await screen(page, 'rules').locator(picture).first().screenshot());
      }
      return pictures[0].equals(pictures[1]);
    };
    await expect.poll(staysTheSame, game).toBe(true);
  }
});

test('a page translator does not freeze the clock', async ({ page }) => {
  await startDrawing(page);
  await page.evaluate(translatePage);
  await expect(page.getByRole('timer')).not.toHaveText(await page.getByRole('timer').textContent());
});

test.describe('a thumb that holds the phone', () => {
  /** A thumb comes down and rolls a little, a finger goes along `path`, and both lift. */
  async function dragBeside(page, [x, y], path) {
    const [touch, thumb] = [await tower.touchScreen(page), [x + 9, y + 3]];
    await touch('Start', [x, y]);
    await touch('Move', thumb);
    await touch('Start', thumb, path[0]);
    for (const point of path.slice(1)) await touch('Move', thumb, point);
    await touch('End');
  }

  const sketch = async (page) => (await savedMatch(page, 'word-cards')).state.board.turn.sketch;

  test("does not stop the pencil from the pad's edge, and leaves no mark", async ({ page }) => {
    await startDrawing(page);
    const { x, y, width } = await page.locator('.paper').boundingBox();
    const at = (across, down) => [x + width * across, y + width * down];
    await dragBeside(page, at(0.02, 0.8), [at(0.3, 0.3), at(0.5, 0.4), at(0.7, 0.3)]);
    await expect.poll(async () => (await sketch(page)).map(({ points }) => points.length)).toEqual([3]);

    const touch = await tower.touchScreen(page);
    await touch('Start', at(0.98, 0.8));
    await page.waitForTimeout(700);
    await touch('End');
    await page.touchscreen.tap(...at(0.5, 0.7));
    await expect.poll(async () => (await sketch(page)).map(({ points }) => points.length)).toEqual([3, 1]);
    expect((await sketch(page))[1].points[0][0]).toBeCloseTo(500, -1);
  });

  test('does not take the pencil from a finger that is drawing', async ({ page }) => {
    await startDrawing(page);
    const { x, y, width } = await page.locator('.paper').boundingBox();
    const at = (across, down) => [x + width * across, y + width * down];
    // The page's clock stands still, or on a slow machine the finger would seem to have stopped.
    await page.evaluate(
      () => Object.assign(performance, { now: Number.prototype.valueOf.bind(performance.now()) }) && 0,
    );
    const [touch, thumb] = [await tower.touchScreen(page), at(0.02, 0.8)];
    await touch('Start', at(0.3, 0.3));
    await touch('Move', at(0.5, 0.4));
    await touch('Start', at(0.5, 0.4), thumb);
    await touch('Move', at(0.7, 0.3), thumb);
    await touch('End');
    await expect.poll(async () => (await sketch(page)).map(({ points }) => points.length)).toEqual([3]);
  });

  test("does not stop a scrap from sliding on Labyrinth's pad", async ({ page }) => {
    await labyrinth.sitDown(page, { starts: ['A1', 'B3'] });
    await labyrinth.tap(page, 'right stay');
    for (const id of ['bag', 'pad']) await page.getByTestId(id).press('Enter');
    const pad = page.getByRole('application');
    const [edge, { x, y, width }] = [await pad.boundingBox(), await pad.locator('.lab-world').boundingBox()];
    const path = [0.5, 1, 1.5].map((down) => [x + width / 2, y + width * down]);
    await dragBeside(page, [edge.x + 6, edge.y + edge.height - 40], path);
    await expect(pad.locator('.scraps > g')).toHaveAttribute('transform', 'translate(0 40)');
  });

  test("does not stop a knock on the Tower's block", async ({ page }) => {
    await tower.sitDown(page, { loose: [13] });
    await tower.begin(page);
    const { x, y, height } = await page.locator('tower-scene').boundingBox();
    const [[block], touch, thumb] = [
      await tower.locate(page, 13),
      await tower.touchScreen(page),
      [x + 6, y + height / 2],
    ];
    await touch('Start', thumb);
    await touch('Start', thumb, block);
    await touch('End');
    await expect(tower.hint(page)).toContainText('Layer 5, middle block: loose');
  });
});
