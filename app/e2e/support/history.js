// The history for browser tests: reading the standings, and a year of play to plant.

const HOUR = 60 * 60 * 1000;
const AVATARS = ['fox', 'bear', 'owl', 'frog', 'tiger', 'wolf'];
const WORDS = {
  ru: { names: ['Аня', 'Борис', 'Вика', 'Гоша', 'Даша', 'Егор'], mimed: 'енот' },
  en: { names: ['Anna', 'Boris', 'Vera', 'Gosha', 'Dasha', 'Egor'], mimed: 'raccoon' },
};
const LINES = [
  ['durak', 'classic', 'fool', 5, 4],
  ['tower', 'tasks', 'height', 1, 24],
  ['pantomime', 'mime', 'word', 2, 4],
  ['durak', 'transfer', 'defence', 3, 5],
  ['mafia', 'classic', 'bluff', 0, 4],
];

/** Each step of the standings on show, and each person below them, as "place names points". */
export const standings = (page) =>
  page
    .locator('[data-testid="standings"] [data-place]')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [row.dataset.place, ...[...row.querySelectorAll('b, [role="img"]')].map((part) => part.textContent)].join(' '),
      ),
    );

/** The records of six people's evenings, each of five games. The last has only just had its fifth. */
export function yearOfPlay(evenings = 400, language = 'ru') {
  const { names, mimed } = WORDS[language];
  const players = AVATARS.map((avatar, seat) => ({ id: avatar, name: names[seat], avatar, bot: null }));
  const games = Array.from({ length: evenings * 5 }, (_, number) => {
    const [game, preset, kind, place, count] = LINES[number % 5];
    const word = kind === 'word' ? mimed : '';
    const at = Date.now() - (evenings - 1 - Math.floor(number / 5)) * 22 * HOUR - (4 - (number % 5)) * (HOUR / 2);
    const places = players.map((_, seat) => 1 + ((seat + number * number) % 6));
    const seats = places.map((place, seat) => [seat, place, { 1: 'w', 6: 'l' }[place] ?? 'b']);
    return [[at, 2 ** 47 + number, 0], game, preset, 900, seats, [[kind, [places.indexOf(place + 1)], count, word]]];
  });
  const record = (games, regulars) =>
    JSON.stringify({ format: 1, data: { players, games, deleted: [], ends: [], trips: [], regulars } });
  const regulars = [...new Set(LINES.map(([game]) => game))].map((game) => [game, [...players.keys()]]);
  return { 'history:earlier': record(games.slice(0, -5), []), 'history:latest': record(games.slice(-5), regulars) };
}
