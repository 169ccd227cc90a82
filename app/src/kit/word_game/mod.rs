//! The screens of Say, Show, Draw, Blitz and the Hat. Only this file is generic, so the app has one copy of them.

mod ending;
mod gallery;
mod list;
mod pad;
mod pen;
mod pictures;
mod private;
mod swipe;
mod table;
mod teams;
mod words;

use std::sync::Arc;

use engine::kit::talk::Refusal;
use engine::kit::word_game::{Action, Board, Event, Phase, Played, Variant, View, WordGame};
use engine::{Outcome, Seat, Setup, Viewer};
use leptos::prelude::*;

pub use pictures::form_icon;

use crate::contract::{Coaching, Play, Review, ScreenExtras, Screens, Timed};
use crate::kit::talk::{self, Scene, Tap};
use crate::platform::sound::{self, Tone};
use crate::ui::avatar::Players;

/// What one of the games' screens have of their own.
pub trait Looks: Variant {
    /// See [`Screens::diagram`].
    fn diagram() -> AnyView;

    /// See [`Coaching::coaching`].
    fn coaching(board: &Board, viewer: Viewer) -> Option<&'static str>;
}

/// Whether to coach the swipe. The turn's first one shows that the line has been understood.
pub fn awaits_first_swipe(board: &Board, viewer: Viewer) -> bool {
    matches!(board.phase, Phase::Perform(_)) && viewer != Viewer::Table && board.turn.list.is_empty()
}

/// The [`Play`] of any of these games.
#[derive(Clone, Copy)]
struct Moves {
    view: Memo<View>,
    tapped: Callback<Action, bool>,
    untapped: Callback<Action>,
}

impl Moves {
    fn act(self, action: Action) {
        self.try_act(action);
    }

    fn try_act(self, action: Action) -> bool {
        self.tapped.try_run(action) == Some(true)
    }

    fn act_without_tap(self, action: Action) {
        self.untapped.try_run(action);
    }

    fn tap(self, action: Action) -> Tap {
        Arc::new(move || self.act(action.clone()))
    }
}

impl<V: Looks> Screens for WordGame<V> {
    const SCREEN_EXTRAS: ScreenExtras<Self> =
        ScreenExtras::NONE.with_timed().ending_on_a_verdict().with_coaching().with_review();

    fn diagram() -> AnyView {
        V::diagram()
    }

    fn screen(play: Play<Self>) -> AnyView {
        play.on_events(sound_verdicts);
        let moves = Moves {
            view: play.view,
            tapped: Callback::new(move |action| play.try_act(action)),
            untapped: Callback::new(move |action| play.act_without_tap(action)),
        };
        talk::scenes(play, key, is_seat_news, move |_, scene, view| draw(moves, scene, view))
    }

    fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
        words::tell(event, later, players)
    }

    fn explain(refusal: &Refusal) -> String {
        talk::explain(refusal)
    }

    fn progress(table: &View) -> String {
        words::progress(&table.board)
    }

    fn ending(table: &View, outcome: &Outcome, players: &Players) -> AnyView {
        ending::of(V::META.id, table, outcome, players)
    }

    fn verdict(View { board, .. }: &View, _: &Outcome, seat: Seat) -> Option<String> {
        board.team_of(seat).filter(|_| !board.options.together).map(|team| teams::name(&board.teams[team].badge))
    }
}

impl<V: Looks> Coaching for WordGame<V> {
    fn coaching(table: &View, viewer: Viewer) -> Option<&'static str> {
        V::coaching(&table.board, viewer)
    }
}

impl<V: Looks> Timed for WordGame<V> {
    fn is_timed(_setup: &Setup) -> bool {
        true
    }
}

impl<V: Looks> Review for WordGame<V> {
    fn review(_table: &View, told: &[Event], players: &Players) -> Option<AnyView> {
        gallery::all(told, players)
    }
}

fn draw(play: Moves, scene: Scene, view: &View) -> AnyView {
    match (view.viewer, view.board.phase) {
        (Viewer::Table, Phase::LineUp) => teams::line_up(play, scene, &view.board),
        (Viewer::Table, _) => table::scene(play, scene, &view.board),
        _ => private::scene(play, scene, view),
    }
}

fn key(View { board, .. }: &View) -> u64 {
    let playing: usize = board.teams.iter().map(|team| team.members.len()).sum();
    talk::key((board.phase, board.turns, board.closing, board.tie_break, playing))
}

fn is_seat_news(event: &Event) -> bool {
    matches!(event, Event::Left(_) | Event::Joined(..) | Event::Merged)
}

fn sound_verdicts(events: &[Event], _: &View) {
    for event in events {
        match event {
            Event::Played(Played::Won(..) | Played::Scored(1.., _)) => sound::play(Tone::Right),
            Event::Played(Played::Fouled(_)) => sound::play(Tone::Wrong),
            _ => {}
        }
    }
}
