//! What lies in the middle of the ring by day. All of it is public.

use engine::Seat;
use icondata_lu::LuHand;
use leptos::prelude::*;

use crate::ui::art;
use crate::ui::avatar::{Avatar, Players};
use crate::ui::controls::Icon;

#[derive(Clone, PartialEq)]
pub enum Exhibit {
    /// A poster of the roles that nobody has yet unmasked: files in the site's `art/roles`.
    Wanted(Vec<&'static str>),
    /// The player who has the floor, or is being voted on.
    Spotlight(Seat),
    /// The same, over the number of hands that would carry the vote.
    Dock(Seat, usize),
}

impl Exhibit {
    /// The caption and the ring's badges say the same to a screen reader.
    pub fn draw(self, players: &Players) -> AnyView {
        let (seat, needed) = match self {
            Exhibit::Wanted(roles) => {
                let cards = roles.into_iter().map(|role| art::picture("roles", role)).collect_view();
                return view! { <div class="wanted" aria-hidden="true"><b>{t!("night-wanted")}</b> <span>{cards}</span></div> }.into_any();
            }
            Exhibit::Spotlight(seat) => (seat, 0),
            Exhibit::Dock(seat, needed) => (seat, needed),
        };
        let hands = (0..needed).map(|_| view! { <Icon icon=LuHand /> }).collect_view();
        view! { <div class="spotlight" aria-hidden="true"><Avatar player=players.get(seat) /> <span class="needed">{hands}</span></div> }.into_any()
    }
}
