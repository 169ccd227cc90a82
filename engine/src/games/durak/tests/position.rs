//! Hand-made positions, and a table at which to play them out.

use serde_json::{Value, json};

use super::*;
use crate::games::durak::{Board, Bout, Place, Refusal, State};
use crate::kit::cards::{Card, Cards};
use crate::{Input, Outcome, Pace, Phone, Refused};

pub fn card(name: &str) -> Card {
    name.parse().unwrap()
}

pub fn cards(names: &str) -> Cards {
    names.parse().unwrap()
}

/// Classic Durak for this many people.
pub fn people(count: usize) -> Setup {
    Setup::new(&Durak::META, vec![Player::default(); count])
}

/// The start of a bout in the middle of a game. Cards that aren't named have been discarded.
pub struct Position {
    setup: Setup,
    hands: Vec<Cards>,
    stock: Vec<Card>,
    first_bout: bool,
}

impl Position {
    /// Hands by seat; a player with none is already out.
    pub fn of(hands: &[&str]) -> Position {
        let hands: Vec<Cards> = hands.iter().map(|hand| cards(hand)).collect();
        Position { setup: people(hands.len()), hands, stock: Vec::new(), first_bout: false }
    }

    /// In the order of drawing, so the last card names trumps.
    pub fn stock(mut self, names: &str) -> Position {
        self.stock = names.split_whitespace().rev().map(card).collect();
        self
    }

    /// The deal's first bout: cards that aren't named lie in the stock.
    pub fn first_bout(self) -> Position {
        Position { first_bout: true, ..self }
    }

    pub fn preset(mut self, id: &str) -> Position {
        self.setup.choose(&Durak::META, id);
        self
    }

    pub fn with(mut self, option: &str, value: OptionValue) -> Position {
        self.setup.options.insert(option.into(), value);
        self
    }

    pub fn on(self, switch: &str) -> Position {
        self.with(switch, OptionValue::ON)
    }

    pub fn bot(mut self, seat: Seat) -> Position {
        self.setup.players[seat.index()] = Player::bot(Level::Plain);
        self
    }

    pub fn quick(mut self) -> Position {
        self.setup.pace = Pace::Quick;
        self
    }

    /// The only way into a referee is a save, and loading one checks that the position can be.
    pub fn start(self) -> Table {
        let dealt = Referee::<Durak>::new(self.setup.clone(), 0).unwrap();
        let mut save: Value = serde_json::from_str(&dealt.save()).unwrap();
        save["match"]["state"] = json!(self.state(dealt.view(Viewer::Table).board));
        save["match"]["log"]["entries"] = json!([]);
        save["match"]["yet_to_look"] = json!([]);
        Table { phone: Phone::new(Referee::load(&save.to_string()).unwrap()) }
    }

    fn state(mut self, dealt: Board) -> State {
        let named = self.hands.iter().copied().chain(self.stock.iter().map(|&card| card.into())).collect::<Cards>();
        let mut discard = dealt.options.pack() - named;
        if self.first_bout {
            let heart = discard.iter().find(|unnamed| unnamed.suit() == card("AH").suit()).unwrap();
            self.stock = [heart].into_iter().chain((discard - heart).iter()).collect();
            discard = Cards::NONE;
        }
        let place = |hand: &Cards| Place { cards: hand.len() as u8, out: hand.is_empty().then_some(1) };
        let mut board = Board {
            places: self.hands.iter().map(place).collect(),
            trump: self.stock.first().copied().unwrap_or(card("AH")),
            stock: self.stock.len() as u8,
            discarded: discard.len() as u8,
            first_bout: self.first_bout,
            ..dealt
        };
        let defender = board.rivals_of(ANNA).next().unwrap();
        board.bout = Bout::new(ANNA, defender);
        State { board, hands: self.hands.into_iter().collect(), stock: self.stock.into_iter().collect(), discard }
    }
}

/// A match under way. Every move must be accepted, and must leave the invariants whole.
pub struct Table {
    pub phone: Phone<Durak>,
}

impl Table {
    #[track_caller]
    pub fn act(&mut self, by: Viewer, action: Action) -> &mut Table {
        assert_eq!(self.phone.referee_mut().apply(Input::Act { by, action }), Ok(()), "{by:?}: {action:?}");
        assert_eq!(self.referee().check(), Ok(()));
        self
    }

    #[track_caller]
    pub fn play(&mut self, seat: Seat, action: Action) -> &mut Table {
        self.act(Viewer::Seat(seat), action)
    }

    #[track_caller]
    pub fn lead(&mut self, names: &str) -> &mut Table {
        self.play(self.sides().0, Lead(cards(names)))
    }

    #[track_caller]
    pub fn defend(&mut self, action: Action) -> &mut Table {
        self.play(self.sides().1, action)
    }

    #[track_caller]
    pub fn beat(&mut self, cover: &str, target: &str) -> &mut Table {
        self.defend(beat(cover, target))
    }

    #[track_caller]
    pub fn take(&mut self) -> &mut Table {
        self.defend(Take)
    }

    #[track_caller]
    pub fn transfer(&mut self, name: &str) -> &mut Table {
        self.defend(Transfer(card(name)))
    }

    #[track_caller]
    pub fn throw_in(&mut self, seat: Seat, names: &str) -> &mut Table {
        self.play(seat, ThrowIn(cards(names)))
    }

    /// Nobody adds anything more.
    #[track_caller]
    pub fn end_bout(&mut self) -> &mut Table {
        match self.board().phase {
            Phase::Window(listed) => listed.into_iter().fold(self, |table, seat| table.play(seat, Pass)),
            _ => self.act(Viewer::Table, Clear),
        }
    }

    /// Why a move is refused, which must change nothing.
    #[track_caller]
    pub fn refusal(&mut self, seat: Seat, action: Action) -> Refusal {
        let before = self.referee().save();
        let answer = self.phone.referee_mut().apply(Input::Act { by: Viewer::Seat(seat), action });
        let Err(Refused::Rule(refusal)) = answer else { panic!("{action:?} wasn't refused by a rule: {answer:?}") };
        assert_eq!(self.referee().save(), before);
        refusal
    }

    pub fn referee(&self) -> &Referee<Durak> {
        self.phone.referee()
    }

    pub fn board(&self) -> Board {
        self.referee().view(Viewer::Table).board
    }

    /// The attacker and the defender.
    pub fn sides(&self) -> (Seat, Seat) {
        let bout = self.board().bout;
        (bout.attacker, bout.defender)
    }

    pub fn hand(&self, seat: Seat) -> Cards {
        self.referee().view(Viewer::Seat(seat)).hand
    }

    pub fn actions(&self, seat: Seat) -> Vec<Action> {
        Durak::actions(&self.referee().view(Viewer::Seat(seat)))
    }

    /// Who may throw in, in order of priority.
    pub fn listed(&self) -> Vec<Seat> {
        self.referee().waiting().listed().collect()
    }

    /// What the table has been told.
    pub fn events(&self) -> Vec<Event> {
        self.referee().history(Viewer::Table).filter_map(|happening| happening.event()).cloned().collect()
    }

    #[track_caller]
    pub fn outcome(&self) -> Outcome {
        self.referee().waiting().outcome().expect("the game is over").clone()
    }
}
