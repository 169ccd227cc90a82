//! A finished game: its last position with its PGN to save, and its headline for whoever sits opposite.

use icondata_lu::LuDownload;
use leptos::prelude::*;

use crate::platform::{files, page};
use crate::store::settings;
use crate::ui::avatar::Players;
use crate::ui::chess::{Diagram, Picture};
use crate::ui::controls::Icon;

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

/// Face to face, `who` won and `how`, turned toward the far person. A screen reader hears only the near headline.
pub fn far_headline(players: &Players, who: String, how: Option<String>) -> Option<AnyView> {
    let people = players.0.iter().filter(|player| player.bot.is_none()).count();
    (people == 2 && untrack(settings::get).face_to_face)
        .then(|| view! { <div class="far-headline" aria-hidden="true" data-who=who data-how=how /> }.into_any())
}
