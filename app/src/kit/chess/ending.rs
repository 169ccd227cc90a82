//! A finished game: its last position with its PGN to save, and its headline for both sides of the phone.

use engine::Seat;
use icondata_lu::LuDownload;
use leptos::prelude::*;

use crate::platform::{files, page};
use crate::store::settings;
use crate::ui::avatar::Players;
use crate::ui::chess::{Diagram, Picture};
use crate::ui::controls::Icon;
use crate::ui::winners::{Winners, who_won};

/// The file's name begins with `game`, and `pgn` writes it, given today's date.
pub fn last_position(picture: Picture, game: &'static str, pgn: Callback<String, String>) -> AnyView {
    let export = move |_| {
        let date = page::today();
        files::download(&format!("{game}-{}.pgn", date.replace('.', "-")), &pgn.run(date));
    };
    view! {
        <div class="last-position">
            <Diagram picture=Memo::new(move |_| picture.clone()) label=t!("chessboard-whole") />
            <button type="button" aria-label=t!("chessboard-export") title=t!("chessboard-export") on:click=export>
                <Icon icon=LuDownload />
                "PGN"
            </button>
        </div>
    }
    .into_any()
}

/// The `winners`, in the usual words unless `who` has others, and `how` the game ended. Face to face it is also turned
/// toward the far person, and a screen reader hears only the near one.
pub fn headline(winners: &[Seat], players: &Players, who: Option<String>, how: Option<String>) -> AnyView {
    let who = who.unwrap_or_else(|| who_won(winners, players));
    let people = players.0.iter().filter(|player| player.bot.is_none()).count();
    let far = (people == 2 && untrack(settings::get).face_to_face)
        .then(|| view! { <div class="far-headline" aria-hidden="true" data-who=who.clone() data-how=how.clone() /> });
    view! {
        {far}
        <Winners seats=winners.to_vec() players=players.clone() headline=Some(who) />
        <p>{how}</p>
    }
    .into_any()
}
