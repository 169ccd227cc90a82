// The browser's benchmarks, which the tests leave out: `cargo xtask bench` runs them.

import config from './playwright.config.js';

export default { ...config, testMatch: '*.bench.js', workers: 1 };
