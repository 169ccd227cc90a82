//! A town with a chosen deal, and the parts of a game as each of the three ways plays them.

use serde_json::json;

use super::*;
use crate::Game;
use crate::games::mafia::Board;

pub type Town = Table<Mafia>;

/// Before anybody has seen a card.
pub fn dealt(way: Hosting, seats: usize, mafia: &[Seat], changes: Changes) -> Town {
    let changes = [&[("count", OptionValue::Number(mafia.len() as _))], changes].concat();
    Table::rigged(setup::<Mafia>(way, seats, &changes), |state| state["mafia"] = json!(seat_set(mafia)))
}

/// The first day's talk.
pub fn town(way: Hosting) -> Town {
    town_with(way, &[])
}

pub fn town_with(way: Hosting, changes: Changes) -> Town {
    town_of(way, 8, &[ANNA, BORIS], changes)
}

pub fn town_of(way: Hosting, seats: usize, mafia: &[Seat], changes: Changes) -> Town {
    let mut town = dealt(way, seats, mafia, changes);
    town.see_cards().tap(Next).confer().tap(Next);
    town
}

impl Town {
    pub fn see_cards(&mut self) -> &mut Town {
        if self.phase() == Phase::SoundCheck {
            self.tap(Next);
        }
        while self.passed_to().is_some() {
            self.see_card();
        }
        self
    }

    /// One player's turn at the deal. If they have names to order, they take the first three.
    pub fn see_card(&mut self) -> &mut Town {
        let offered = Mafia::actions(&self.view(self.prompted().unwrap()));
        if let [order @ Order(_)] = offered[..] {
            self.tap(order);
        }
        self.tap(Seen)
    }

    /// What is left of the first night.
    pub fn confer(&mut self) -> &mut Town {
        while let Phase::Meeting(_) = self.phase() {
            if self.prompted().is_some() {
                self.tap(Next)
            } else {
                self.wait()
            };
        }
        self
    }

    #[track_caller]
    pub fn execute(&mut self, seat: Seat) -> &mut Town {
        self.tap(Propose(seat)).tap(Verdict(true))
    }

    /// A round of votes in which none carries, and so an eclipse.
    #[track_caller]
    pub fn spare_everybody(&mut self) -> &mut Town {
        self.tap(Round);
        while self.board().accused().is_some() {
            self.tap(Verdict(false));
        }
        self
    }

    /// From the talk to the evening, with no death.
    #[track_caller]
    pub fn calm_day(&mut self) -> &mut Town {
        self.spare_everybody().volley(&[]).volley(&[]).volley(&[])
    }

    /// On to the start of the night, through a calm day if today has had no death.
    #[track_caller]
    pub fn dusk(&mut self) -> &mut Town {
        if self.phase() == Phase::Morning {
            self.tap(Next);
        }
        if self.phase() == Phase::Talk {
            self.calm_day();
        }
        self.tap(Next)
    }

    /// On to the next morning. Each shot is who fires, and at whom.
    #[track_caller]
    pub fn night(&mut self, shots: &[(Seat, Seat)]) -> &mut Town {
        self.dusk().volley(shots)
    }

    /// The rest of a night, or of a round of an eclipse, and its count.
    #[track_caller]
    pub fn volley(&mut self, shots: &[(Seat, Seat)]) -> &mut Town {
        self.fire(shots).tap(Next)
    }

    /// The phone goes round, or the host calls each name; nothing is counted yet.
    #[track_caller]
    pub fn fire(&mut self, shots: &[(Seat, Seat)]) -> &mut Town {
        while let Some(seat) = self.up() {
            if self.board().hosting == Hosting::Host {
                self.tap(Hands(shots.iter().filter(|(_, at)| *at == seat).map(|&(by, _)| by).collect()));
            } else {
                self.tap(Shoot(shots.iter().filter(|(by, _)| *by == seat).map(|&(_, at)| at).collect())).tap(Seen);
            }
        }
        self
    }

    /// Lightning strikes these players by day, to bring an ending nearer.
    #[track_caller]
    pub fn without(&mut self, seats: &[Seat]) -> &mut Town {
        seats.iter().fold(self, |town, &seat| town.tap(Strike(seat)))
    }

    /// Who is to take the phone and shoot, or whose name the host is calling.
    #[track_caller]
    pub fn up(&self) -> Option<Seat> {
        let (Phase::Night(lap) | Phase::Eclipse(lap, _)) = self.phase() else { panic!("nobody is shooting") };
        lap.current()
    }

    pub fn board(&self) -> Board {
        self.view(Viewer::Table).board
    }

    pub fn phase(&self) -> Phase {
        self.board().phase
    }

    /// What the table has been told since dawn.
    pub fn news(&self) -> Vec<Event> {
        self.board().today().to_vec()
    }

    pub fn latest(&self) -> Event {
        *self.events().last().unwrap()
    }

    pub fn card(&self, seat: Seat) -> Card {
        self.view(Viewer::Seat(seat)).card.unwrap()
    }
}
