//! The companion to a wooden tower: the phone deals the tasks and keeps the turns.

use engine::games::tower::{Action, Phase, Tower};
use leptos::prelude::*;

use super::parts;
use crate::contract::{Actions, Play};
use crate::ui::art;
use crate::ui::controls::Move;

pub fn screen(play: Play<Tower>) -> AnyView {
    let holding = Memo::new(move |_| play.view.read().board.phase != Phase::Choosing);
    let draws = Memo::new(move |_| play.view.read().board.judge(&Action::Draw).is_ok());
    let prompt = move || {
        let name = play.players.read().name(play.view.read().board.turn);
        if holding.get() { t!("tower-wooden-lay", name = name) } else { t!("tower-wooden-pull", name = name) }
    };
    view! {
        <section class="board tower-still">
            {art::picture("tower", "standing")}
            <h2 aria-live="polite">{prompt}</h2>
        </section>
        {parts::status(play)}
        {parts::task(play, holding.into())}
        <Actions>
            <Move name="fell" enabled=play.live on_tap=move || play.act(Action::Fall)>{t!("tower-wooden-fell")}</Move>
            {move || holding.get().then(|| parts::swap_button(play, play.live))}
            <Move name="next" main=true enabled=play.live on_tap=move || play.act(if draws.get() { Action::Draw } else { Action::Stand })>
                {move || if draws.get() { t!("tower-wooden-out") } else { t!("tower-wooden-stands") }}
            </Move>
        </Actions>
    }
    .into_any()
}
