import { sitDown } from '../src/games/durak/e2e/support.js';
import { visitNeighbour } from './support/builds.js';
import { tapAtRandom } from './support/tapper.js';
import { expect, offlineReady, screen, test } from './support/test.js';

const installButton = (page) => page.getByRole('button', { name: 'Install' });

test('the manifest keeps to the folder, its pictures are the sizes it states, and its shortcuts lead somewhere', async ({
  page,
  host,
}) => {
  await page.goto('./');
  const address = await page.locator('link[rel="manifest"]').evaluate((link) => link.href);
  const manifest = await (await page.request.get(address)).json();
  expect(manifest.display).toBe('standalone');
  expect([manifest.start_url, manifest.scope].map((path) => new URL(path, address).href)).toEqual([host.url, host.url]);
  expect(manifest.icons.map((icon) => `${icon.sizes} ${icon.purpose ?? 'any'}`)).toEqual(
    expect.arrayContaining(['192x192 any', '512x512 any', '512x512 maskable']),
  );

  expect(manifest.screenshots.filter((shot) => shot.form_factor === 'narrow').length).toBeGreaterThan(1);
  const shortcutIcons = manifest.shortcuts.map(({ icons: [icon] }) => icon);
  const apple = { src: await page.locator('link[rel="apple-touch-icon"]').getAttribute('href'), sizes: '180x180' };
  for (const { src, sizes } of [...manifest.icons, apple, ...manifest.screenshots, ...shortcutIcons]) {
    const size = await page.evaluate(async (src) => {
      const image = await createImageBitmap(await (await fetch(src)).blob());
      return `${image.width}x${image.height}`;
    }, src);
    expect(size, src).toBe(sizes);
  }

  // An address that the app doesn't know would be replaced by the catalogue's.
  for (const url of manifest.shortcuts.map(({ url }) => new URL(url, address).href)) {
    await page.goto(url);
    await expect(page.locator('[data-screen]:not([data-screen="catalog"])')).toBeVisible();
    await expect(page).toHaveURL(url);
  }
});

test('Chromium finds the app installable', async ({ playwright, launchOptions, host, watch }) => {
  // An ordinary test context is incognito, where nothing can be installed; and nor can it in the headless shell.
  const executablePath = process.env.IGROTEKA_BROWSER;
  const context = await playwright.chromium.launchPersistentContext('', { ...launchOptions, executablePath });
  try {
    await watch(context);
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    const errors = async () => (await devtools.send('Page.getInstallabilityErrors')).installabilityErrors;
    await visitNeighbour(page, host);
    test.skip((await errors()).length === 0, 'this browser calls any page installable');

    await page.goto(host.url);
    await offlineReady(page);
    expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
    expect(await errors()).toEqual([]);
  } finally {
    await context.close();
  }
});

test.describe(() => {
  test("the install button follows the browser's offer, and opens its dialog", async ({ page }) => {
    await page.goto('./');
    await expect(page.getByText('in the browser’s menu')).toBeVisible();
    await expect(installButton(page)).toBeHidden();

    await page.evaluate(() => {
      window.prompts = 0;
      const prompt = async () => window.prompts++;
      window.dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
    await installButton(page).click();
    await expect(installButton(page)).toBeHidden();
    expect(await page.evaluate(() => window.prompts)).toBe(1);

    await page.evaluate(() => window.dispatchEvent(new Event('appinstalled')));
    await expect(page.getByText('Take it on the road')).toBeHidden();
  });

  test('the screen is kept awake during play, and only then', async ({ page }) => {
    await page.addInitScript(() => {
      window.locks = [];
      navigator.wakeLock.request = async () => {
        const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
        window.locks.push(lock);
        return lock;
      };
    });
    const held = () => expect.poll(() => page.evaluate(() => window.locks.filter((lock) => !lock.released).length));
    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);

    await sitDown(page, { hands: ['7S', '8C 9C'], stock: '' });
    await held().toBe(1);
    await setHidden(true);
    await held().toBe(0);
    await setHidden(false);
    await held().toBe(1);

    await page.getByRole('link', { name: 'All games' }).click();
    await held().toBe(0);
    await page.locator('a.resume').click();
    await held().toBe(1);

    await tapAtRandom(page);
    await held().toBe(0);
    await page.getByTestId('rematch').click();
    await expect(screen(page, 'table')).toBeVisible();
    await held().toBe(1);
  });

  test.describe('on an iPhone', () => {
    test.use({
      userAgent:
        'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1',
    });

    test("Safari's steps are shown", async ({ page }) => {
      await page.goto('./');
      await expect(page.locator('.install li')).toHaveText([/Tap Share/, /from its icon while online/]);
      await expect(installButton(page)).toBeHidden();
    });

    test('the installed app does not ask to be installed', async ({ page }) => {
      await page.addInitScript(() => {
        const matchMedia = window.matchMedia;
        window.matchMedia = (query) => matchMedia(query === '(display-mode: standalone)' ? 'all' : query);
      });
      await page.goto('./');
      await expect(screen(page, 'catalog')).toBeVisible();
      await expect(page.getByText('Take it on the road')).toBeHidden();
    });
  });
});
