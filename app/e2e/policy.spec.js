import { expect, screen, test } from './support/test.js';

test('markup that did get into the page could run nothing and load nothing, and the watch would tell', async ({
  page,
  faults,
}) => {
  await page.goto('./');
  await expect(screen(page, 'catalog')).toBeVisible();
  await page.evaluate(() => {
    const markup = `<script>window.ran = true</script><button onclick="window.ran = true"></button>
      <style>body { display: none }</style><img src="data:,"><base href="elsewhere/">`;
    document.body.append(document.createRange().createContextualFragment(markup));
    document.querySelector('[onclick]').click();
  });
  const blocked = () => [...new Set(faults.map((fault) => fault.match(/policy's (\S+)/)?.[1]))].sort();
  await expect.poll(blocked).toEqual(['base-uri', 'img-src', 'script-src-attr', 'script-src-elem', 'style-src-elem']);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect(screen(page, 'catalog')).toBeVisible();
  faults.length = 0;
});
