//! A finished game's last position, with its PGN to save.

use icondata_lu::LuDownload;
use leptos::prelude::*;

use crate::platform::{files, page};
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
