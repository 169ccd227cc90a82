// The built site uses nothing that the oldest supported phones lack, going by MDN's compatibility data.
// It reads names, not types: a script's member counts only if it is too new on everything that has it.

import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';

const OLDEST = { chrome_android: 108, safari_ios: 16.4 };

/** What is used although one of the two lacks it, and why that does no harm. */
const ALLOWED = {
  '.audioSession': 'asked for only where it exists',
  '.vibrate': 'the same',
  '.dispose': 'the same',
  'Symbol.dispose': 'the same',
  '.detached': 'the same',
  '.byobRequest': 'in glue for streams, which nothing calls',
  '.memory': 'a wasm export, and not the member of `performance`',
  'cursor: pointer': 'for a mouse',
  'cursor: default': 'the same',
  'cursor: grab': 'the same',
  resize: 'only takes a handle away',
  'scrollbar-width': 'only takes a scroll bar away',
  '-webkit-touch-callout': 'only takes a menu of iOS away',
  'content-visibility': 'only saves time',
  'contain-intrinsic-height': 'goes with that',
  ':-webkit-slider-thumb': 'has no standard name, and both have it',
  ':-moz-range-thumb': 'for Firefox',
  ':-moz-progress-bar': 'the same',
  'text-wrap': 'only evens out lines',
};

const data = () => createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Whether `browser` had the feature by our oldest version, under this prefix. */
function has(feature, browser, prefix) {
  return [feature.__compat.support[browser] ?? []].flat().some((support) => {
    const since = Number.parseFloat(`${support.version_added}`.replace('≤', ''));
    const isInert = /have any effect/.test(support.notes);
    return (
      since <= OLDEST[browser] && support.prefix === prefix && !support.flags && !support.alternative_name && !isInert
    );
  });
}

const isTooNew = (feature) => Boolean(feature?.__compat) && !Object.keys(OLDEST).every((name) => has(feature, name));
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** The features at any depth of `tree`, by name. */
function byName(tree, found = new Map()) {
  for (const [key, feature] of Object.entries(tree).filter(([key]) => key !== '__compat')) {
    const name = key.replace(/_static$/, '');
    if (feature.__compat) found.set(name, [...(found.get(name) ?? []), feature]);
    byName(feature, found);
  }
  return found;
}

function tooNewInStyles(source) {
  const { css } = data();
  const [text, types] = [source.replace(/\/\*[\s\S]*?\*\/|"[^"]*"/g, ''), byName(css.types)];
  const found = [];
  for (const [, block] of text.matchAll(/\{([^{}]*)\}/g)) {
    for (const [, name, value] of block.matchAll(/([\w-]+)\s*:([^;]+)/g)) {
      const property = css.properties[name];
      const isServed = (browser) =>
        has(property, browser) || (has(property, browser, '-webkit-') && block.includes(`-webkit-${name}:`));
      if (property && !Object.keys(OLDEST).every(isServed)) found.push(name);
      else if (!isTooNew(property))
        for (const word of matches(value, /(?<![\w-])([a-z][\w-]*)/g))
          if (isTooNew(property?.[word])) found.push(`${name}: ${word}`);
      for (const call of matches(value, /([\w-]+)\(/g)) if (types.get(call)?.every(isTooNew)) found.push(`${call}()`);
      for (const unit of matches(value, /\d([a-z]+)\b/g)) if (isTooNew(css.types.length[unit])) found.push(unit);
      if (/\b(rgb|hsl|hwb|(ok)?l(ab|ch))\(\s*from/.test(value)) found.push('relative colour');
    }
  }
  for (const prelude of matches(text, /([^{};]+)\{/g)) {
    for (const name of matches(prelude, /:([\w-]+)/g)) if (isTooNew(css.selectors[name])) found.push(`:${name}`);
    for (const name of matches(prelude, /@([\w-]+)/g)) if (isTooNew(css['at-rules'][name])) found.push(`@${name}`);
    for (const name of matches(prelude, /\(([\w-]+):/g)) if (isTooNew(css['at-rules'].media[name])) found.push(name);
    if (/:nth-[\w-]+\([^)]* of /.test(prelude)) found.push(':nth-child(of)');
    if (/@container.*style\(/.test(prelude)) found.push('style query');
  }
  if (/&|(^|[{}])\s*[^@{}\s][^{}]*\{[^{}]*\{/.test(text)) found.push('nesting');
  return [...new Set(found)];
}

function tooNewInScripts(source) {
  const { api, javascript } = data();
  const text = source.replace(/\/\*[\s\S]*?\*\/|(?<!:)\/\/.*/g, '');
  const globals = { ...api, ...javascript.builtins };
  const members = byName({ api, builtins: javascript.builtins });
  // A name that the scripts define is their own, whatever else has it.
  const isOwn = (name) => new RegExp(`(?<![.\\w])${name}\\b|this\\.${name} =`).test(text);
  const found = matches(text, /\.(\w+)/g).filter((name) => members.get(name)?.every(isTooNew) && !isOwn(name));
  const statics = [...text.matchAll(/\b([A-Z]\w+)\.(\w+)/g)].filter(([, owner, name]) =>
    isTooNew(globals[owner]?.[name] ?? globals[owner]?.[`${name}_static`]),
  );
  const built = matches(text, /new (\w+)/g).filter(
    (name) => isTooNew(globals[name]) && !text.includes(`class ${name} `),
  );
  return [...new Set([...found.map((name) => `.${name}`), ...statics.map(([call]) => call), ...built])];
}

/** All of the site's files of one kind. Among the scripts is the glue that has the wasm's calls to the browser. */
function shipped(extension) {
  const site = process.env.IGROTEKA_SITE ?? 'dist';
  const files = readdirSync(site, { recursive: true }).filter((path) => path.endsWith(extension));
  expect(files).not.toEqual([]);
  return files.map((path) => readFileSync(join(site, path), 'utf8')).join('\n');
}

const unexcused = (found) => found.filter((name) => !(name in ALLOWED));

test('the stylesheets suit Chrome 108 and iOS 16.4', () => {
  expect(unexcused(tooNewInStyles(shipped('.css')))).toEqual([]);
});

test('the scripts suit Chrome 108 and iOS 16.4', () => {
  expect(unexcused(tooNewInScripts(shipped('.js')))).toEqual([]);
});

test('the check finds what is too new', () => {
  const styles = `a:popover-open { mask: none; color: color-mix(in srgb, red, blue); grid-template-rows: subgrid; top: 1rlh }
    b { -webkit-mask: none; mask: none; i { top: 0 } } @starting-style { u { top: 0 } }`;
  expect(tooNewInStyles(styles).sort()).toEqual(
    [':popover-open', 'mask', 'color-mix()', 'grid-template-rows: subgrid', 'rlh', '@starting-style', 'nesting'].sort(),
  );
  const script = 'list.toSorted(); list.at(0); URL.canParse(text); new CloseWatcher();';
  expect(tooNewInScripts(script)).toEqual(['.toSorted', '.canParse', 'URL.canParse', 'CloseWatcher']);
});
