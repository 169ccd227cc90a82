// Usage: wasm.js FOLDER GAME SECONDS. Prints moves per second of CPU time for the bench's wasm build.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [folder, game, seconds] = process.argv.slice(2);
const { initSync, play } = await import(pathToFileURL(`${folder}/measure.js`));
initSync({ module: readFileSync(`${folder}/measure_bg.wasm`) });

function timed(games) {
  const start = process.cpuUsage();
  const moves = play(game, games);
  const { user, system } = process.cpuUsage(start);
  return { moves, spent: (user + system) / 1e6 };
}

// The shorter runs warm the compiler up, and only the last one counts.
let games = 4;
let run = timed(games);
while (run.spent < Number(seconds)) {
  games *= 2;
  run = timed(games);
}
console.log(run.moves / run.spent);
