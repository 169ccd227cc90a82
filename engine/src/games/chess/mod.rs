//! Chess by FIDE's laws, as its rules page tells it. Nothing is hidden.
//!
//! `line` has the moves and the draws that they bring, `table` the players, clock and offers, and `rules` runs the game.

mod advice;
mod bot;
mod challenge;
mod highlights;
mod line;
mod moves;
mod options;
mod rules;
mod table;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use line::{Claim, Line, Ply};
pub use moves::{Action, Event, Proposal, Refusal};
pub use options::Options;
pub use table::{Offer, Table};

use crate::kit::chess::{Colour, Position};
use crate::{
    BadSetup, BotContext, Bots, Broken, Cx, Extras, Game, Input, Meta, OptionValue, Recall, Rng, Seat, Setup, Viewer,
    Waiting,
};

/// The game.
pub struct Chess;

/// What one viewer knows now, which is everything.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// The game.
    pub table: Table,
    /// Whose view it is.
    pub seat: Option<Seat>,
}

impl Game for Chess {
    const META: Meta = options::META;
    const EXTRAS: Extras<Self> =
        Extras::NONE.with_bots().with_reviews().with_highlights().with_recall().with_challenges();

    type Options = Options;
    type State = Table;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Note = ();

    fn setup(setup: &Setup, options: Options, cx: &mut Cx<Self>) -> Result<Table, BadSetup> {
        if let Some(problem) = &setup.challenge {
            return challenge::lay_out(problem, options);
        }
        let white = Seat((setup.series.len() % 2) as u8);
        cx.announce(Event::Begun(white));
        Ok(Table::new(options, white, Position::START))
    }

    fn waiting(table: &Table) -> Waiting {
        table.waiting()
    }

    fn apply(table: &mut Table, input: Input<Action>, cx: &mut Cx<Self>) -> Result<(), Refusal> {
        match input {
            _ if table.ending.is_some() => return Err(Refusal::NotNow),
            Input::Act { by: Viewer::Seat(seat), action } => table.act(seat, action, cx)?,
            Input::Deadline if table.deadline().is_some() => table.flag(cx),
            _ => return Err(Refusal::NotNow),
        }
        // Undo would let one player take a move back without the other's consent.
        cx.cut_undo();
        Ok(())
    }

    fn view(table: &Table, viewer: Viewer) -> View {
        View { table: table.clone(), seat: viewer.seat() }
    }

    /// Every move, and the answers to an offer. Making one, claiming and resigning are left out, so that random play
    /// is chess.
    fn actions(View { table, seat }: &View) -> Vec<Action> {
        let mut actions = Vec::new();
        if seat.is_some() && table.ending.is_none() {
            if *seat == Some(table.mover()) {
                actions.extend(table.line.position().moves().into_iter().map(Action::Move));
            }
            if *seat == table.answerer() {
                actions.extend([Action::Accept, Action::Decline]);
            }
        }
        actions
    }

    fn check(table: &Table, _seats: usize) -> Result<(), Broken> {
        table.check()
    }

    fn scramble(_table: &mut Table, _viewer: Viewer, _rng: &mut Rng) {}
}

impl Bots for Chess {
    fn bot(view: &View, _events: &[Event], context: &mut BotContext) -> Option<Action> {
        bot::choose(&view.table, view.seat?, context)
    }

    /// A bot always allows a takeback, which is no advice to a person.
    fn veil_for_hint(view: &mut View) {
        view.table.offer.take_if(|offer| offer.proposal == Proposal::Takeback);
    }
}

impl Recall for Chess {
    fn recall(table: &Table, _told: &[&Event], setup: &mut Setup) -> Vec<(Seat, Action)> {
        setup.options.insert("clocks".into(), OptionValue::OFF);
        let movers = Colour::BOTH.map(|colour| table.seat(colour)).into_iter().cycle();
        movers.zip(table.line.moves()).map(|(seat, &played)| (seat, Action::Move(played))).collect()
    }

    fn is_recalled(recalled: &Table, real: &Table) -> bool {
        recalled.line.position() == real.line.position()
    }
}
