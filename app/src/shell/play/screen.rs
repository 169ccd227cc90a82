//! One viewer's screen: the bar and sheets around what the game draws.

use std::rc::Rc;

use conductor::Control;
use engine::Viewer;
use icondata_lu::LuChevronLeft;
use leptos::prelude::*;

use super::coach::Coach;
use super::news::News;
use super::{Handle, hint, panels, supply, turning};
use crate::contract::{Entry, Presenter, Stage};
use crate::ui::card_words::Sentence;
use crate::ui::controls::Round;
use crate::ui::hand_order::HandOrder;
use crate::ui::screen::Screen;

pub fn show(game: &'static Entry, handle: Handle, presenter: Rc<dyn Presenter>) -> AnyView {
    let stage = Stage::new(presenter);
    provide_context(stage);
    let (viewer, status) = (stage.viewer, stage.status.get_untracked());
    let (on_table, alone) = (viewer == Viewer::Table, status.lone_human.is_some());
    if let Some(seat) = viewer.seat() {
        provide_context(HandOrder::of(game.meta.id, stage.players.read_untracked().get(seat)));
    }

    let title = move || match on_table || alone {
        true if status.setup.practice.is_some() => t!("review-practising"),
        true => stage.presenter().heading(Viewer::Table).unwrap_or_else(|| game.title(&status.setup.preset)),
        false => stage.audience(viewer),
    };
    // Whoever has the phone for the whole table may mend its slips, and say who comes and goes.
    let for_all = on_table || alone || viewer == Viewer::Host;
    let back = if on_table {
        panels::back_button()
    } else {
        view! { <Round icon=LuChevronLeft label=t!("to-table") on_tap=move || stage.control(Control::PutDown) /> }
            .into_any()
    };
    let mover = Memo::new(move |_| {
        let asked = stage.status.read().prompts.iter().find_map(|prompt| prompt.seat);
        asked.filter(|&seat| on_table && stage.players.read().is_person(seat)).map(|seat| seat.0)
    });
    let content = handle.get_value().frames.clone().screen(stage);

    view! {
        <Screen name=if on_table { "table" } else { "private" } class=if on_table { "play felt" } else { "play night" } game=game.meta.id meaning=stage.moves mover turned=turning::turned(game, stage)>
            <header class="bar">
                {back}
                <h1><span>{title}</span></h1>
                {for_all.then(|| panels::undo_button(stage, handle))}
                {hint::button(game, stage, handle)}
                {for_all.then(|| panels::players_button(stage))}
                {panels::rules_button(stage)}
            </header>
            <News stage />
            {Coach::of(game, stage, viewer, stage.asked).map(Coach::line)}
            {content}
            {supply::serve(stage, handle)}
            <div class="remark" role="alert" data-secret=!on_table>
                {move || stage.remark.get().map(|remark| view! { <p><span><Sentence text=remark /></span></p> })}
            </div>
            {panels::sheet(game, stage, handle)}
        </Screen>
    }
    .into_any()
}
