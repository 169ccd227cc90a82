// Giving the app to a friend, and sending lists and maps to another phone.

import jsQR from 'jsqr';
import { visitNeighbour } from './support/builds.js';
import { alert, everything, pick, plant, sample } from './support/files.js';
import { entries, listsRecord, nameField, openLists, save, savedLists, texts } from './support/lists.js';
import { expectAccessible } from './support/looks.js';
import { haveShareSheet, pixels, savedBy, sharedBy } from './support/sharing.js';
import { button, expect, offlineReady, screen, stored, test } from './support/test.js';

const link = (page, name) => page.getByRole('link', { name });

test('an independent reader finds the app’s address in the QR code, which can also be sent or copied', async ({
  page,
  host,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(haveShareSheet);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('./index.html?from=chat#/settings');
  await link(page, 'Give it to a friend').click();
  await expect(page.getByTestId('address')).toHaveText(host.url);
  await expect(page.getByText('Before you lose signal')).toBeVisible();
  const { data, width, height } = await pixels(page, await page.screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: 'dontInvert' })?.data).toBe(host.url);
  await expectAccessible(page);

  expect(await sharedBy(button(page, 'Send the link'))).toEqual({ url: host.url });
  await button(page, 'Copy the link').click();
  await expect(page.getByRole('status')).toHaveText('Link copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(host.url);
  await link(page, 'Back').click();
  await expect(page).toHaveURL(/#\/settings$/);
});

test('a list and a map go to another phone, which opens both in one place', async ({ page, host, browser, watch }) => {
  await plant(page, host, { lists: listsRecord({ 'Pets v1.2': ['ёжик', 'cat, dog'] }) });
  await page.goto('./#/new/labyrinth');
  await page.locator('.lab-shelf summary').click();
  await page.getByTestId('new-map').click();
  await page.getByRole('dialog').getByRole('textbox').fill('The ford');
  const map = await savedBy(button(page, 'Send to a friend'));
  await page.keyboard.press('Escape');
  await page.evaluate(haveShareSheet);
  await openLists(page, 'word-cards');
  await button(page, 'Edit: Pets v1.2').click();
  const list = await sharedBy(button(page, 'Send to a friend'));
  expect([map.name, list.name]).toEqual(['The ford.labyrinth.txt', 'Pets v1.2.igroteka.txt']);
  for (const { bytes } of [map, list]) expect(bytes.toString()).toContain('Settings → Open a file');

  const context = await browser.newContext();
  await watch(context);
  const friend = await context.newPage();
  await friend.goto(host.url);
  await link(friend, 'Open a file').click();
  // A chat may rename a file.
  await pick(friend, 'DOC-1', list.bytes);
  await expect(nameField(friend)).toHaveValue('Pets v1.2');
  await save(friend);
  await expect(link(friend, 'Say, Show, Draw')).toBeVisible();
  await pick(friend, 'DOC-1', list.bytes);
  await expect(friend.getByRole('status')).toContainText('You have this list already');
  expect(await savedLists(friend)).toEqual(await savedLists(page));

  await pick(friend, 'DOC-2', map.bytes);
  await link(friend, 'Labyrinth').click();
  await expect(friend.locator('.lab-shelf summary')).toContainText('The ford');
  expect(await stored(friend, 'maps')).toBe(await stored(page, 'maps'));
  await context.close();
});

test('Open a file refuses what it can’t use, asks where a plain list goes, and restores a backup', async ({ page }) => {
  await page.goto('./#/open');
  await expectAccessible(page);
  const before = await everything(page);
  for (const [contents, words] of [
    ['%PDF-1.7\n\0', 'isn’t a list, a map or a backup'],
    ['', 'no entries'],
    ['{"format": "igroteka-labyrinth", "version": 99}', 'newer'],
    ['# igroteka-list: limericks\n\nThere was a cat', 'Update the app'],
    ['{"app":"igroteka-backup","for', 'That backup is damaged'],
  ]) {
    await pick(page, 'file.txt', contents);
    await expect(alert(page, words)).toBeVisible();
  }
  expect(await everything(page)).toEqual(before);

  await pick(page, 'Pets.txt', 'cat\ndog');
  await button(page, 'Your words').click();
  await save(page);
  expect((await savedLists(page)).map((list) => [list.name, ...texts(list)])).toEqual([['Pets', 'cat', 'dog']]);

  await pick(page, 'backup.json', sample('v1-backup.json'));
  await button(page, 'Restore').click();
  await expect(page.getByRole('status')).toHaveText('The backup is restored.');
});

test('offline, a file that another app shares with this one opens, once', async ({ page, host }) => {
  await page.goto('./');
  await offlineReady(page);
  const { share_target: target } = await (await page.request.get('manifest.webmanifest')).json();
  // Android posts a form, which the app's own page isn't allowed to.
  await visitNeighbour(page, host);
  await host.stop();
  await page.evaluate(
    ([{ method, enctype, params }, action]) => {
      const form = Object.assign(document.createElement('form'), { method, enctype, action });
      const transfer = new DataTransfer();
      transfer.items.add(new File(['# igroteka-list: words\n# name: Pets\n\nёжик\ncat\n'], 'Pets.igroteka.txt'));
      const input = { type: 'file', name: params.files[0].name, files: transfer.files };
      form.append(Object.assign(document.createElement('input'), input));
      document.body.appendChild(form).submit();
    },
    [target, new URL(target.action, host.url).href],
  );
  await expect(entries(page)).toHaveText(['ёжик', 'cat']);
  await expect(screen(page, 'settings')).toBeVisible();
  expect((await page.evaluate(() => caches.keys())).filter((name) => name.includes('inbox'))).toEqual([]);
});
