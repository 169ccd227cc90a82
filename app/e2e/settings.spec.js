// Each control of Settings, but for backups, by touch: pressed twice, with a change between.

import { readFileSync } from 'node:fs';
import { alert, plant } from './support/files.js';
import { frozenSaves } from './support/games.js';
import { audit } from './support/looks.js';
import { ANDROID_VOICES, speakWith, spoken } from './support/phones.js';
import { button, expect, screen, stored, test } from './support/test.js';

const html = (page) => page.locator('html');
const choice = (page, group, name) => page.getByRole('group', { name: group }).getByRole('button', { name });
const toggle = (page, name) => page.getByRole('switch', { name: new RegExp(`^${name}`) });

async function open(page) {
  await page.goto('./#/settings');
  await expect(screen(page, 'settings')).toBeVisible();
}

test('a change of language reaches the words of a game that was loaded before it', async ({ page }) => {
  await page.goto('./#/new/durak');
  await expect(page.getByTestId('start')).toHaveText('Deal the cards');
  await page.goto('./#/settings');
  await page.getByRole('button', { name: 'Русский' }).click();
  await expect(page).toHaveTitle('Игротека');
  await page.goto('./#/new/durak');
  await expect(page.getByTestId('start')).toHaveText(/^Разда/);
});

test('language', async ({ page }) => {
  await open(page);
  for (const [group, name, title, code] of [
    ['Language', 'Русский', 'Настройки', 'ru'],
    ['Язык', 'English', 'Settings', 'en'],
    ['Language', 'Русский', 'Настройки', 'ru'],
    ['Язык', 'Авто', 'Settings', 'en'],
  ]) {
    await choice(page, group, name).tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(html(page)).toHaveAttribute('lang', code);
  }
  await expect(choice(page, 'Language', 'Auto')).toHaveAttribute('aria-pressed', 'true');
});

test('theme', async ({ page }) => {
  const [light, dark] = ['rgb(247, 241, 229)', 'rgb(29, 27, 24)'];
  await open(page);
  for (const [phone, name, paper] of [
    ['light', 'Dark', dark],
    ['light', 'Auto', light],
    ['dark', 'Light', light],
    ['dark', 'Auto', dark],
    ['dark', 'Light', light],
    ['light', 'Dark', dark],
  ]) {
    await page.emulateMedia({ colorScheme: phone });
    await choice(page, 'Theme', name).tap();
    await expect(choice(page, 'Theme', name)).toHaveAttribute('aria-pressed', 'true');
    await expect(page.locator('body')).toHaveCSS('background-color', paper);
  }
});

test('text size', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page);
  await (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 18 } });
  const sizes = Object.entries({ '125%': 20, Auto: 18, '150%': 24, '100%': 16, '200%': 32 });
  for (const [name, pixels] of [...sizes, ...sizes]) {
    await choice(page, 'Text size', name).tap();
    await expect(page.locator('body')).toHaveCSS('font-size', `${pixels}px`);
    expect(await screen(page, 'settings').evaluate((all) => all.scrollWidth - all.clientWidth)).toBe(0);
  }
  await page.reload();
  await expect(choice(page, 'Text size', '200%')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('body')).toHaveCSS('font-size', '32px');
  await audit(page, 'settings');
});

test('settings that were stored with no text size or voice open with the usual ones', async ({ page, host }) => {
  const data = { language: null, theme: 'dark', muted: false, words_language: null, children: true };
  await plant(page, host, { settings: JSON.stringify({ format: 1, data }) });
  await open(page);
  await expect(html(page)).toHaveAttribute('data-theme', 'dark');
  await expect(choice(page, 'Text size', 'Auto')).toHaveAttribute('aria-pressed', 'true');
  await expect(toggle(page, 'Voice')).toBeChecked();
});

for (const [name, silencesTones] of [
  ['Sound', true],
  ['Voice', false],
]) {
  test(name.toLowerCase(), async ({ page }) => {
    await page.addInitScript(speakWith, ANDROID_VOICES);
    await open(page);
    const hear = () =>
      page.evaluate(() => {
        let tones = false;
        OscillatorNode.prototype.start = () => {
          tones = true;
        };
        OscillatorNode.prototype.stop = () => {};
        window.spoken.length = 0;
        window.dispatchEvent(new CustomEvent('igroteka:tone', { detail: 'wake' }));
        window.dispatchEvent(new CustomEvent('igroteka:say', { detail: 'Morning' }));
        window.endLine();
        return tones;
      });
    for (const on of [false, true, false]) {
      await toggle(page, name).tap();
      await expect(toggle(page, name)).toBeChecked({ checked: on });
      await expect.poll(hear).toBe(on || !silencesTones);
      expect(await spoken(page)).toEqual(on ? ['Morning'] : []);
    }
    await page.reload();
    await expect(toggle(page, name)).not.toBeChecked();
  });
}

test('with children', async ({ page }) => {
  for (const on of [true, false]) {
    await open(page);
    await toggle(page, 'With children').tap();
    await expect(toggle(page, 'With children')).toBeChecked({ checked: on });
    await page.locator('.bar').getByRole('link').or(page.locator('.bar').getByRole('button')).tap();
    await expect(button(page, 'Children')).toHaveAttribute('aria-pressed', `${on}`);
  }
});

test('install', async ({ page }) => {
  await open(page);
  for (const offer of ['first', 'second']) {
    await page.evaluate((offer) => {
      const prompt = async () => Object.assign(window, { prompted: offer });
      window.dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    }, offer);
    await button(page, 'Install').tap();
    await expect(button(page, 'Install')).toBeHidden();
    expect(await page.evaluate(() => window.prompted)).toBe(offer);
  }
});

test('About, its licences, and the way back', async ({ page }) => {
  await open(page);
  for (const [credit, words] of [
    ['Lucide', 'ISC License'],
    ['Nunito', 'Open Font License'],
  ]) {
    await page.getByRole('link', { name: 'About' }).tap();
    await page.locator('summary', { hasText: credit }).tap();
    await expect(page.locator('details[open] pre')).toContainText(words);
    await page.locator('.bar').getByRole('link').or(page.locator('.bar').getByRole('button')).tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Settings');
  }
});

test.describe('what was set aside', () => {
  const SAVE = Object.values(frozenSaves('durak'))[0];

  test('each row saves and deletes its own, after the one above has gone', async ({ page, host }) => {
    await plant(page, host, { 'aside:1:save:durak': 'one', 'aside:2:save:durak': 'two' });
    await open(page);
    const saved = [];
    for (const left of [1, 0]) {
      const download = page.waitForEvent('download');
      await button(page, 'Save to a file').first().tap();
      saved.push(readFileSync(await (await download).path(), 'utf8'));
      await button(page, 'Delete').first().tap();
      await button(page, 'Delete for good? Tap again').tap();
      await expect(button(page, 'Save to a file')).toHaveCount(left);
      expect(await stored(page, `aside:${saved.at(-1) === 'one' ? 1 : 2}:save:durak`)).toBeNull();
    }
    expect(saved.sort()).toEqual(['one', 'two']);
  });

  test('trying to open it fails for a damaged game, and then opens a whole one', async ({ page, host }) => {
    await plant(page, host, { 'aside:1:save:durak': 'damaged', 'aside:2:save:durak': SAVE });
    await open(page);
    await button(page, 'Try to open it').first().tap();
    await expect(alert(page, 'still can’t be read')).toBeVisible();
    await button(page, 'Delete').first().tap();
    await button(page, 'Delete for good? Tap again').tap();
    await expect(alert(page, 'still can’t be read')).toBeHidden();
    await button(page, 'Try to open it').tap();
    await expect(page).toHaveURL(/#\/play\/durak$/);
    expect(await stored(page, 'aside:2:save:durak')).toBeNull();
  });
});
