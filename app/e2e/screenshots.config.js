// The manifest's pictures, which the tests leave out: `cargo xtask screenshots` makes them.

import config from './playwright.config.js';

export default { ...config, testMatch: '*.shots.js', workers: 1 };
