//! A player's first look at their hand, which asks whether they want the game's standing order.

use conductor::Control;
use leptos::prelude::*;

use super::{Play, Screens, Stage};
use crate::ui::orders::FirstLook;
use crate::ui::screen::keyed;

/// The question for as long as it is open, and then the game's own screen.
pub fn before_screen<G: Screens>(play: Play<G>, stage: Stage) -> AnyView {
    let is_open = move || stage.status.read().is_first_look;
    let Some(offer) = G::SCREEN_EXTRAS.offer.filter(|_| untrack(is_open)) else { return G::screen(play) };
    let answer = move |accepts| {
        stage.moved();
        stage.control(Control::AnswerOffer(accepts));
    };
    keyed(is_open, move |is_open| match is_open {
        true => view! { <FirstLook offer=offer(&play.view.read_untracked()) on_answer=answer /> }.into_any(),
        false => G::screen(play),
    })
}
