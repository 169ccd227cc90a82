//! With the phone in the middle: the screen of whoever it has told to open their eyes.

use engine::kit::night::role_game::{Action, Role};
use leptos::prelude::*;

use super::picks::{self, Call};
use super::play::RolePlay;
use super::script::{self, Entering};
use super::table::step;
use super::words::{answer, called};
use crate::contract::Actions;
use crate::kit::night::private::{Board, RoleFace};
use crate::kit::night::table::Narration;
use crate::ui::screen::keyed;

pub fn screen(play: RolePlay) -> AnyView {
    let (step, answered) = (step(play), RwSignal::new(false));
    let scene = Memo::new(move |_| script::scene(&play.view.read(), Entering::default(), &play.players.read()));
    let seconds = play.clock.seconds_until(Signal::derive(move || step.get().map_or(0, |(until, _)| until)));
    let showing = move || {
        let view = play.view.read();
        view.board.called().map(|duty| (duty, !view.asks.is_empty() && !answered.get()))
    };
    let content = keyed(showing, move |showing| match showing {
        Some((_, true)) => picks::steps(play, Some(Call { seconds, answered }), RwSignal::default()),
        Some((duty, false)) => outcome(play, duty, seconds),
        None => ().into_any(),
    });
    view! {
        {content}
        <Narration clock=play.clock scene step again=move || play.act(Action::Again) />
    }
    .into_any()
}

fn outcome(play: RolePlay, duty: Role, seconds: Memo<u64>) -> AnyView {
    let (view, players) = (play.view.read_untracked(), play.players.read_untracked());
    let (face, title) = called(&view.board, duty);
    let mut lines: Vec<String> = view.deeds.iter().map(|deed| answer(deed, &view.board, &players)).collect();
    if lines.is_empty() {
        lines.push(if view.board.day == 0 {
            own!(duty.setting(), "about", role = face.id())
        } else {
            t!("night-answer-nothing")
        });
    }
    view! {
        <Board class="one-card">
            <div class="hold-face" data-secret><RoleFace picture=face.id() title lines /></div>
        </Board>
        <Actions>
            <p class="pause sit-back">{move || t!("night-sit-back", count = seconds.get())}</p>
        </Actions>
    }
    .into_any()
}
