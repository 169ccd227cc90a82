//! One player's screen: their hand, and the gestures that turn it into moves.

use engine::games::whist::{Action, Phase, Refusal, View, Whist};
use engine::kit::cards::{Card, Suit};
use leptos::prelude::*;

use super::{board, deal_button};
use crate::contract::{Actions, Choices, Lifted, Play};
use crate::ui::card::SuitSign;
use crate::ui::controls::Move;
use crate::ui::hand::{CardLook, Dropped, Hand, sorted};

/// The card that is picked, and not yet played.
fn picked(play: Play<Whist>) -> RwSignal<Option<Card>> {
    let picked = RwSignal::new(play.view.with_untracked(only_card));
    Effect::watch(move || play.view.with(only_card), move |only, _, _| picked.set(*only), false);
    picked
}

fn hand(play: Play<Whist>, picked: RwSignal<Option<Card>>) -> AnyView {
    let cards = Signal::derive(move || play.view.with(|view| sorted(view.hand.iter().collect(), view.board.trumps)));
    let look = Callback::new(move |card: Card| {
        let (picked, useful) = (picked.get() == Some(card), play.view.read().allows(Action::Play(card)));
        CardLook {
            picked,
            playable: play.live.get() && useful && !picked,
            idle: play.view.with(is_to_play) && !useful,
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
    view! { <Hand cards look on_tap on_drop /> }.into_any()
}

pub fn lifted(play: Play<Whist>) -> Lifted {
    let picked = picked(play);
    let choices = move |()| {
        let name = |suit| play.answer("suit", view! { <SuitSign suit /> }.into_any(), Action::Name(suit));
        let is_question = play.view.read().allows(Action::Name(Suit::Spades));
        let answers = match is_question {
            true => Suit::ALL.map(name).into(),
            false => vec![play.answer("play", t!("whist-play").into_any(), Action::Play(picked.get()?))],
        };
        Some(Choices { title: is_question.then(|| t!("whist-name-trumps")), answers, is_question, cancel: None })
    };
    Lifted { hand: Callback::new(move |()| hand(play, picked)), choices: Callback::new(choices) }
}

pub fn screen(play: Play<Whist>) -> AnyView {
    let (to_play, picked) = (Memo::new(move |_| play.view.with(is_to_play)), picked(play));
    let lay = move || picked.get().map_or((), |card| play.act(Action::Play(card)));
    view! {
        {board::felt(play)}
        {hand(play, picked)}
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
