// The browser's benchmarks, which the tests leave out: `docs/figures.md` has the command.

import config from './playwright.config.js';

export default { ...config, testMatch: '*.bench.js', workers: 1 };
