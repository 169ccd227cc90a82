// Starts the page's scripts: whatever has to work even when the wasm doesn't, or has no stable Rust binding.

import { fetchAhead } from './ahead.js';
import { addLooks, words } from './assets.js';
import { isLoaded, load } from './code.js';
import { watchCrashes } from './crash.js';
import { showEarlyCatalogue } from './early.js';
import { watchFingers } from './fingers.js';
import { watchInbox } from './inbox.js';
import { offerInstall } from './install.js';
import { setUpOffline } from './offline.js';
import { saveFiles } from './save.js';
import { setUpSound } from './sound.js';
import { setUpVoice } from './voice.js';
import { keepAwake } from './wake.js';

// What the wasm calls.
export { addLooks, isLoaded, load, words };

function chosenLanguage() {
  try {
    return JSON.parse(localStorage.getItem('igroteka:settings') ?? '').data.language;
  } catch {
    return undefined;
  }
}

// The app picks its language the same way, but may fail before it gets that far.
const spoken = [chosenLanguage(), ...navigator.languages].map((tag) => `${tag}`.slice(0, 2));
document.documentElement.lang = spoken.find((code) => code === 'en' || code === 'ru') ?? 'en';

watchCrashes();
watchFingers();
offerInstall();
setUpOffline();
keepAwake();
setUpSound();
setUpVoice();
saveFiles();
watchInbox();
fetchAhead();
showEarlyCatalogue();
