//! A game's [`Play`] without the game's type, so that these screens are compiled once.

use engine::Seat;
use engine::kit::night::role_game::{Action, RoleGame, View};
use leptos::prelude::*;

use crate::contract::Play;
use crate::ui::avatar::Players;
use crate::ui::timer::Clock;

/// Each field and method is [`Play`]'s of the same name.
#[derive(Clone, Copy)]
pub struct RolePlay {
    pub view: Memo<View>,
    pub players: Memo<Players>,
    pub asked: Signal<bool>,
    pub live: Signal<bool>,
    pub clock: Clock,
    pub seat_opener: Option<Callback<Seat>>,
    try_act: Callback<Action, bool>,
    act_without_tap: Callback<Action>,
    put_down: Callback<()>,
}

impl RolePlay {
    pub fn new<G: RoleGame>(play: Play<G>) -> RolePlay {
        RolePlay {
            view: play.view,
            players: play.players,
            asked: play.asked,
            live: play.live,
            clock: play.clock,
            seat_opener: play.seat_opener(),
            try_act: Callback::new(move |action| play.try_act(action)),
            act_without_tap: Callback::new(move |action| play.act_without_tap(action)),
            put_down: Callback::new(move |()| play.put_down()),
        }
    }

    pub fn act(self, action: Action) {
        self.try_act(action);
    }

    pub fn try_act(self, action: Action) -> bool {
        self.try_act.try_run(action).unwrap_or(false)
    }

    pub fn act_without_tap(self, action: Action) {
        self.act_without_tap.try_run(action);
    }

    pub fn put_down(self) {
        self.put_down.try_run(());
    }
}
