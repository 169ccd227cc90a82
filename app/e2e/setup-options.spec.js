// Every preset and option of every game's set-up, by touch, twice and with a change between.

import { GAMES } from './support/games.js';
import { expect, stored, test } from './support/test.js';

for (const game of GAMES) {
  test(`each of ${game}'s presets and options changes its own setting, and changes it back`, async ({ page }) => {
    const draft = async () => JSON.parse(await stored(page, `setup:${game}`))?.data;
    const differences = (one, other) => {
      const [before, after] = [one, other].map(({ options, pace }) => ({ ...options, pace }));
      return Object.keys(after).filter((id) => before[id] !== after[id]);
    };
    await page.goto(`./#/new/${game}`);

    const presets = page.locator('.ways button');
    const folded = page.locator('details.options:not(.content, .lab-shelf)');
    await folded.locator('summary').tap();
    const ids = [];
    for (const index of [...Array(await presets.count()).keys()].flatMap((index) => [index, 0]).slice(2)) {
      await presets.nth(index).tap();
      await expect(presets.nth(index)).toHaveAttribute('aria-pressed', 'true');
      ids[index] ??= (await draft()).preset;
      expect((await draft()).preset).toBe(ids[index]);
    }
    expect(new Set(ids).size).toBe(ids.length);

    const options = page.locator('.presets').or(folded).locator('[role="switch"], .choice .segments');
    const settings = [];
    for (let index = 0; index < (await options.count()); index++) {
      // Held by element, since a change may add or hide other options.
      const option = await options.nth(index).elementHandle();
      const [usual, other] = await Promise.all(
        ['true', 'false'].map(async (pressed) => (await option.$(`[aria-pressed="${pressed}"]`)) ?? option),
      );
      const drafts = [];
      for (const control of [other, usual, other, usual]) {
        await control.tap();
        drafts.push(await draft());
      }
      expect(drafts.slice(2)).toEqual(drafts.slice(0, 2));
      expect(differences(drafts[0], drafts[1])).toHaveLength(1);
      settings.push(...differences(drafts[0], drafts[1]));
    }
    expect(settings.length).toBeGreaterThan(0);
    expect(new Set(settings).size).toBe(settings.length);
  });
}

test('house rules survive a change of preset, and one that a preset overrules comes back', async ({ page }) => {
  const options = async () => JSON.parse(await stored(page, 'setup:word-cards')).data.options;
  const tap = (name) => page.getByRole('button', { name, exact: true }).tap();
  await page.goto('./#/new/word-cards');
  await page.locator('details.options:not(.content) summary').tap();
  for (const name of ['Show', '90', 'By cards', 'Blitz']) await tap(name);
  await expect.poll(options).toMatchObject({ form: 'explain', seconds: 90, length: 'laps', blitz: true });
  await tap('Classic');
  await expect.poll(options).toMatchObject({ form: 'mime', seconds: 90, length: 'cards', blitz: false });
});
