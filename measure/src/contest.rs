//! One bot against a table of others, through the referee and the phone, as in the app.

use engine::{
    BotContext, Game, Input, Level, NextStep, Phone, Player, Prompt, PromptKind, Referee, Rng, Seat, Setup, Viewer, bot,
};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// A game that takes more steps than this is nobody's win.
const LONGEST_GAME: usize = 100_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Contender {
    Bot(Level),
    /// Any of the listed actions, with equal chances.
    Random,
}

impl Contender {
    pub const ALL: [Contender; 4] =
        [Contender::Random, Contender::Bot(Level::Easy), Contender::Bot(Level::Plain), Contender::Bot(Level::Strong)];

    pub fn id(self) -> &'static str {
        match self {
            Contender::Bot(level) => level.id(),
            Contender::Random => "random",
        }
    }
}

/// Who sits where in one game, and its luck.
pub struct Table<'a> {
    pub seats: Vec<Contender>,
    /// The seat whose win counts.
    pub hero: Seat,
    pub deal: u64,
    /// Gets each question that a strong bot is asked.
    pub overhear: Option<&'a mut dyn FnMut(String)>,
}

pub struct Contest {
    pub game: &'static str,
    pub bot: Contender,
    pub against: Contender,
    pub games: u64,
    pub floor: Option<f64>,
    pub seats: usize,
    /// The seat that plays beside a given one, in a game of teams.
    partner: fn(Seat) -> Seat,
    play: Box<dyn Fn(Table) -> bool>,
}

impl Contest {
    /// Whole games, by the first preset.
    pub fn of<G: Game>(seats: usize, against: Contender, games: u64, floor: f64) -> Contest {
        Contest::until::<G>(seats, against, games, floor, |_| None)
    }

    /// Games that stop as soon as the table's view shows a `winner`.
    pub fn until<G: Game>(
        seats: usize,
        against: Contender,
        games: u64,
        floor: f64,
        winner: fn(&G::View) -> Option<Seat>,
    ) -> Contest {
        let (bot, play) = (Contender::Bot(Level::Strong), Box::new(move |table: Table| play::<G>(table, winner)));
        Contest { game: G::META.id, bot, against, games, floor: Some(floor), seats, partner: |seat| seat, play }
    }

    /// Gives the bot its partner's seat too.
    pub fn in_teams(self, partner: fn(Seat) -> Seat) -> Contest {
        Contest { partner, ..self }
    }

    /// Whether the bot wins game `number`. Each deal is played from every seat in turn, so that luck
    /// and the order of play cancel out.
    pub fn wins(&self, seed: u64, number: u64, overhear: Option<&mut dyn FnMut(String)>) -> bool {
        let (deal, hero) = (number / self.seats as u64, Seat((number % self.seats as u64) as u8));
        let side = [hero, (self.partner)(hero)];
        let seats = Seat::all(self.seats).map(|seat| if side.contains(&seat) { self.bot } else { self.against });
        let deal = Rng::seed_from_u64(seed).random::<u64>().wrapping_add(deal);
        (self.play)(Table { seats: seats.collect(), hero, deal, overhear })
    }
}

fn play<G: Game>(mut table: Table, winner: fn(&G::View) -> Option<Seat>) -> bool {
    let setup = Setup::new(&G::META, vec![Player::bot(Level::Plain); table.seats.len()]);
    let mut phone = Phone::new(Referee::<G>::new(setup, table.deal).expect("the first preset fits the table"));
    let mut rng = Rng::seed_from_u64(!table.deal ^ (u64::from(table.hero.0) << 56));
    let mut told: Vec<Vec<G::Event>> = vec![Vec::new(); table.seats.len()];
    for _ in 0..LONGEST_GAME {
        let referee = phone.referee();
        if let Some(seat) = winner(&referee.view(Viewer::Table)) {
            return seat == table.hero;
        }
        let answer = match phone.next_step() {
            NextStep::Over => return referee.waiting().outcome().is_some_and(|end| end.winners.contains(&table.hero)),
            NextStep::Automatic => phone.advance(),
            NextStep::Bot(seat) => {
                let (view, events) = (referee.view(Viewer::Seat(seat)), &mut told[seat.index()]);
                let history = referee.history(Viewer::Seat(seat)).filter_map(|happening| happening.event());
                events.extend(history.skip(events.len()).cloned());
                let action = match (table.seats[seat.index()], rng.random()) {
                    (Contender::Random, _) => G::actions(&view).choose(&mut rng).cloned(),
                    (Contender::Bot(level), seed) => {
                        if let Some(overhear) = table.overhear.as_mut().filter(|_| level == Level::Strong) {
                            bot::ask(referee, seat, level, seed).into_iter().for_each(overhear);
                        }
                        (G::EXTRAS.bot)(&view, events, &mut BotContext::new(level, seed))
                    }
                };
                phone.answer(seat, action.expect("a bot that is asked answers"))
            }
            NextStep::People => move_on(phone.referee_mut()),
        };
        answer.expect("bots make legal moves");
    }
    false
}

/// How many turns a table of plain bots takes over one game. Answers to windows and open prompts aren't counted.
pub fn moves<G: Game>(setup: Setup, deal: u64) -> u64 {
    let mut phone = Phone::new(Referee::<G>::new(setup, deal).expect("the preset fits the table"));
    let (mut rng, mut moves) = (Rng::seed_from_u64(deal), 0);
    for _ in 0..LONGEST_GAME {
        let referee = phone.referee();
        let answer = match phone.next_step() {
            NextStep::Over => break,
            NextStep::Automatic => phone.advance(),
            NextStep::Bot(seat) => {
                let is_turn = |prompt: &Prompt| prompt.kind == PromptKind::Turn && prompt.seat == Some(seat);
                moves += u64::from(referee.waiting().prompts().iter().any(is_turn));
                let history = referee.history(Viewer::Seat(seat)).filter_map(|happening| happening.event());
                let (view, events) = (referee.view(Viewer::Seat(seat)), history.cloned().collect::<Vec<_>>());
                let action = (G::EXTRAS.bot)(&view, &events, &mut BotContext::new(Level::Plain, rng.random()));
                phone.answer(seat, action.expect("a bot that is asked answers"))
            }
            NextStep::People => move_on(phone.referee_mut()),
        };
        answer.expect("bots make legal moves");
    }
    moves
}

/// Does what a table of bots leaves to people: waiting out a pause, or dealing again.
fn move_on<G: Game>(referee: &mut Referee<G>) -> Result<(), engine::Refused<G::Refusal>> {
    if let Some(deadline) = referee.waiting().deadline() {
        referee.pass_time_until(deadline);
        return referee.apply(Input::Deadline);
    }
    let action = G::actions(&referee.view(Viewer::Table)).into_iter().next().expect("the table can move on");
    referee.apply(Input::Act { by: Viewer::Table, action })
}
