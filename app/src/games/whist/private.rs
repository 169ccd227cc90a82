//! One player's screen: their hand, and the gestures that turn it into moves.

use engine::games::whist::{Action, Phase, Refusal, View, Whist};
use engine::kit::cards::Card;
use leptos::prelude::*;

use super::{board, deal_button};
use crate::contract::{Actions, Play};
use crate::ui::controls::Move;
use crate::ui::hand::{CardLook, Dropped, Hand, sorted};

pub fn screen(play: Play<Whist>) -> AnyView {
    let to_play = Memo::new(move |_| play.view.with(is_to_play));
    let picked = RwSignal::new(play.view.with_untracked(only_card));
    Effect::watch(move || play.view.with(only_card), move |only, _, _| picked.set(*only), false);

    let cards = Signal::derive(move || play.view.with(|view| sorted(view.hand.iter().collect(), view.board.trumps)));
    let look = Callback::new(move |card: Card| {
        let (picked, useful) = (picked.get() == Some(card), play.view.read().allows(Action::Play(card)));
        CardLook {
            picked,
            playable: play.live.get() && useful && !picked,
            idle: to_play.get() && !useful,
            ..CardLook::default()
        }
    });
    let on_tap = Callback::new(move |card: Card| {
        let verdict = play.view.read().judge(Action::Play(card));
        verdict.map_or_else(
            |refusal| play.refuse(&refusal),
            |()| picked.set((picked.get() != Some(card)).then_some(card)),
        );
    });
    let on_drop =
        Callback::new(
            move |Dropped { card, .. }| {
                if play.live.get() { play.act(Action::Play(card)) } else { play.refuse(&Refusal::NotNow) }
            },
        );
    let lay = move || picked.get().map_or((), |card| play.act(Action::Play(card)));

    view! {
        {board::felt(play)}
        <Hand cards look on_tap on_drop />
        <Actions>
            <Show when=move || play.view.read().allows(Action::Wait)>
                <Move name="wait" enabled=play.live on_tap=move || play.act(Action::Wait)>{t!("whist-wait")}</Move>
            </Show>
            <Show when=move || to_play.get()>
                <Move name="play" main=true enabled=Signal::derive(move || play.live.get() && picked.read().is_some()) on_tap=lay>
                    {move || if picked.read().is_some() { t!("whist-play") } else { t!("whist-pick") }}
                </Move>
            </Show>
            {deal_button(play)}
        </Actions>
    }
    .into_any()
}

fn is_to_play(view: &View) -> bool {
    view.board.phase == Phase::Play && view.seat == view.board.mover()
}

/// A hand of one comes ready picked. An only card of the suit doesn't: one tap fewer would give it away.
fn only_card(view: &View) -> Option<Card> {
    view.hand.lowest().filter(|_| view.hand.len() == 1 && is_to_play(view))
}
