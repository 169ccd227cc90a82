// The catalogue that a first visit shows until the wasm has come. A tap on it sets the address, which the app then opens.

import { flags, onFlag } from './flags.js';

/** Anybody who has been here may have a company, unfinished games and a theme, which only the app can show. */
function isNewcomer() {
  try {
    return !('installed' in flags) && !Object.keys(localStorage).some((key) => key.startsWith('igroteka:'));
  } catch {
    return true;
  }
}

export function showEarlyCatalogue() {
  const splash = document.getElementById('splash');
  if (!splash || location.hash.length > 2 || !isNewcomer()) return;
  const template = document.querySelector('template');
  if (template) splash.append(template.content.cloneNode(true));
  for (const picture of splash.querySelectorAll('img[data-src]')) {
    picture.setAttribute('src', `${picture.getAttribute('data-src')}#${document.documentElement.lang}`);
  }
  // A start that has stalled needs the splash screen's words.
  const show = () => splash.classList.toggle('browsing', !('stalled' in flags));
  onFlag('stalled', show);
  show();

  splash.addEventListener('click', (event) => {
    const [tile, tag] = [event.target instanceof Element && event.target.closest('a'), splash.querySelector('.tags')];
    if (!tile || !tag) return;
    event.preventDefault();
    // A second tap is a change of mind, and Back shouldn't have to pass the first.
    location.replace(tile.hash);
    tile.append(tag);
    tag.removeAttribute('hidden');
  });
}
