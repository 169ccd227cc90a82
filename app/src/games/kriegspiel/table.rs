//! The screens that are no player's: the table, with not a piece on it, and the spectator's.

use engine::Viewer;
use engine::games::kriegspiel::{Kriegspiel, Sight, Taken};
use engine::kit::chess::Colour;
use icondata_lu::{LuArrowUpDown, LuEye};
use leptos::prelude::*;

use super::parts;
use crate::contract::{Actions, Play};
use crate::ui::chess::{Diagram, Picture};
use crate::ui::reveal::Reveal;
use crate::ui::sheet::Sheet;

pub fn screen(play: Play<Kriegspiel>) -> AnyView {
    let picture = Memo::new(move |_| Picture {
        capture: play.view.read().board.report.taken.map(Taken::square),
        ..Picture::empty(Colour::White)
    });
    let (warning, (log, log_sheet)) = (RwSignal::new(false), parts::log(play));
    view! {
        {parts::players(play)}
        <section class="board blind fog"><Diagram picture label=t!("kriegspiel-board-empty") /></section>
        {parts::calls(play)}
        <Actions>
            <div class="buttons">{log} {parts::tool(LuEye, t!("kriegspiel-spectate"), warning)}</div>
        </Actions>
        {log_sheet}
        <Show when=move || warning.get()>
            <Sheet title=t!("kriegspiel-spectate-title") on_close=move || _ = warning.try_set(false)>
                <p>{t!("kriegspiel-spectate-warning")}</p>
                <Reveal class="button main" testid="spectate" explained=true on_open=move || play.hand_to(Viewer::Host)>
                    {t!("kriegspiel-spectate-confirm")}
                    <small>{t!("lift-hint")}</small>
                </Reveal>
            </Sheet>
        </Show>
    }
    .into_any()
}

pub fn spectator(play: Play<Kriegspiel>) -> AnyView {
    let (flipped, (log, log_sheet)) = (RwSignal::new(false), parts::log(play));
    let picture = Memo::new(move |_| {
        let (bottom, (last, refused)) = (Colour::BOTH[usize::from(flipped.get())], parts::known_moves(play));
        match &play.view.read().sight {
            Sight::All(position) => {
                Picture { refused, capture: parts::lost(play), ..Picture::of(position, bottom, last) }
            }
            _ => Picture::empty(bottom),
        }
    });
    view! {
        {parts::players(play)}
        <section class="board blind" data-secret=!play.is_replay><Diagram picture label=t!("chessboard-whole") /></section>
        {parts::calls(play)}
        <Actions>{log} {parts::tool(LuArrowUpDown, t!("chessboard-flip"), flipped)}</Actions>
        {log_sheet}
    }
    .into_any()
}
