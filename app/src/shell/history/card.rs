//! Who leads tonight, for the catalogue and a result. It needs only the history's small record.

use icondata_lu::LuTrophy;
use leptos::prelude::*;
use records::history::{Standing, standings};

use super::words;
use crate::platform::page;
use crate::shell::route::Route;
use crate::store::{history, roster};
use crate::ui::art::Sprite;
use crate::ui::avatar::Faces;
use crate::ui::controls::Icon;

/// The catalogue's way to the history: tonight's leader, or else the last evening's winner.
#[component]
pub fn TonightCard() -> AnyView {
    let (history, now) = (history::latest(), page::date());
    let games = history.last_evening(now);
    if games.is_empty() {
        return view! {
            <a class="chip no-evening" href=Route::History.href() data-testid="tonight"><Icon icon=LuTrophy /> {t!("history")}</a>
        }
        .into_any();
    }
    let standings = standings(&roster::stored_or(0), games);
    let (title, note) = match history.tonight(now).len() {
        0 => (words::title(games, 1), words::winners(&standings)),
        count => (t!("history-tonight", count = count), words::lead(&standings)),
    };
    link(Route::History, title, note, &standings, "tonight")
}

/// For a result, from tonight's second game on.
pub fn leader_line() -> Option<AnyView> {
    let history = history::latest();
    let games = Some(history.tonight(page::date())).filter(|games| games.len() > 1)?;
    let lead = words::lead(&standings(&roster::stored_or(0), games));
    let line = view! {
        <p class="leader-line"><Sprite id="trophy" /> <span><b>{t!("history-tonight", count = games.len())}</b> " " <small>{lead}</small></span></p>
    };
    Some(line.into_any())
}

/// A card with the faces of those who lead these standings.
pub(super) fn link(to: Route, title: String, note: String, standings: &[Standing], testid: &'static str) -> AnyView {
    let players = words::leaders(standings).iter().map(|seat| standings[seat.index()].player.clone()).collect();
    view! {
        <a class="evening-card" href=to.href() data-testid=testid>
            <span><b>{title}</b> " " <small>{note}</small></span>
            <Faces players />
            <Sprite id="trophy" />
        </a>
    }
    .into_any()
}
