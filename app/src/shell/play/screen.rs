//! One viewer's screen: the bar and sheets around what the game draws.

use std::rc::Rc;

use conductor::Control;
use engine::Viewer;
use icondata_lu::{LuChevronLeft, LuCircleHelp, LuUndo2, LuUsers};
use leptos::prelude::*;

use super::news::News;
use super::{Handle, hint, players, supply, turning};
use crate::contract::{Entry, Panel, Presenter, Stage};
use crate::shell::face_to_face::FaceToFaceSwitch;
use crate::shell::route::Route;
use crate::shell::rules::Rules;
use crate::ui::card_words::Sentence;
use crate::ui::controls::{Round, RoundLink};
use crate::ui::narrator::SoundSwitch;
use crate::ui::screen::{Screen, keyed};
use crate::ui::sheet::Sheet;

pub fn show(game: &'static Entry, handle: Handle, presenter: Rc<dyn Presenter>) -> AnyView {
    let stage = Stage::new(presenter);
    provide_context(stage);
    let (viewer, status) = (stage.viewer, stage.status.get_untracked());
    let (on_table, alone) = (viewer == Viewer::Table, status.lone_human.is_some());

    let title = move || match on_table || alone {
        true => stage.presenter().heading(Viewer::Table).unwrap_or_else(|| game.title(&status.setup.preset)),
        false => stage.audience(viewer),
    };
    let undo = move || {
        stage.moved();
        players::take_back(stage, handle, Control::Undo);
    };
    // Whoever has the phone for the whole table may mend its slips, and say who comes and goes.
    let for_all = on_table || alone || viewer == Viewer::Host;
    let back = if on_table {
        view! { <RoundLink icon=LuChevronLeft label=t!("to-catalog") href=Route::Catalog.href() /> }.into_any()
    } else {
        view! { <Round icon=LuChevronLeft label=t!("to-table") on_tap=move || stage.control(Control::PutDown) /> }
            .into_any()
    };
    let panel = move |panel: Option<Panel>| {
        panel.map(|panel| match panel {
            Panel::Players => players::everybody(game, stage, handle),
            Panel::Seat(seat, lets_look) => players::one(game, stage, seat, lets_look),
            Panel::Latecomer => players::latecomer(game, stage, handle),
            Panel::Rules => view! {
                <Sheet title=t!("rules") on_close=move || stage.close()>
                    <SoundSwitch />
                    <FaceToFaceSwitch game two_people=stage.status.read_untracked().two_people.is_some() />
                    <Rules game setup=stage.status.get_untracked().setup />
                </Sheet>
            }
            .into_any(),
        })
    };
    let waiting = move || stage.status.read().seats.latecomers.len();
    let panel = keyed(move || (stage.panel.get(), waiting()), move |(open, _)| panel(open).into_any());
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
                <Show when=move || for_all && stage.status.read().can_undo>
                    <Round icon=LuUndo2 label=t!("undo") on_tap=undo />
                </Show>
                {hint::button(game, stage, handle)}
                {for_all.then(|| view! { <Round icon=LuUsers label=t!("players") testid="players" on_tap=move || stage.open(Panel::Players) /> })}
                <Round icon=LuCircleHelp label=t!("rules") on_tap=move || stage.open(Panel::Rules) />
            </header>
            <News stage />
            {content}
            {supply::serve(stage, handle)}
            <div class="remark" role="alert" data-secret=!on_table>
                {move || stage.remark.get().map(|remark| view! { <p><span><Sentence text=remark /></span></p> })}
            </div>
            {panel}
        </Screen>
    }
    .into_any()
}
