// What has to work even when the wasm doesn't, or has no stable Rust binding.

import { coverCrashes } from './crash.js';
import { offerInstall } from './install.js';
import { keepOffline } from './offline.js';
import { keepAwake } from './wake.js';

// The app corrects this once it has read the settings.
document.documentElement.lang = navigator.language.startsWith('ru') ? 'ru' : 'en';

coverCrashes();
offerInstall();
keepOffline();
keepAwake();
