//! A finished game on one board, a step at a time, with its PGN to save.

use icondata_lu::{LuArrowUpDown, LuChevronLeft, LuChevronRight, LuDownload};
use leptos::prelude::*;

use crate::platform::{files, page};
use crate::ui::chess::{Diagram, Picture};
use crate::ui::controls::{Icon, Round};

/// The board after one step.
pub struct Still {
    pub picture: Picture,
    pub caption: String,
}

/// Opens on the last of the `stills`, which mustn't be empty.
#[component]
pub fn Replay(
    stills: Vec<Still>,
    /// The labels of the buttons that step back and on.
    steps: [String; 2],
    /// How the file's name begins.
    game: &'static str,
    /// Writes the PGN, given today's date.
    pgn: Callback<String, String>,
) -> impl IntoView {
    let (last, [back, on]) = (stills.len() - 1, steps);
    let (stills, shown, flipped) = (StoredValue::new(stills), RwSignal::new(last), RwSignal::new(false));
    let picture = Memo::new(move |_| {
        let picture = stills.read_value()[shown.get()].picture.clone();
        let bottom = if flipped.get() { !picture.bottom } else { picture.bottom };
        Picture { bottom, ..picture }
    });
    let caption = move || stills.read_value()[shown.get()].caption.clone();
    let go = move |to: usize| shown.set(to.min(last));
    let export = move |_| {
        let date = page::today();
        files::download(&format!("{game}-{}.pgn", date.replace('.', "-")), &pgn.run(date));
    };

    view! {
        <div class="board-replay">
            <Diagram picture label=t!("chessboard-whole") />
            <p role="status">{caption}</p>
            <div>
                <Round icon=LuChevronLeft label=back on_tap=move || go(shown.get().saturating_sub(1)) />
                <input
                    type="range"
                    min="0"
                    max=last
                    aria-label=t!("chessboard-replay")
                    aria-valuetext=caption
                    prop:value=move || shown.get().to_string()
                    on:input=move |event| go(event_target_value(&event).parse().unwrap_or(last))
                />
                <Round icon=LuChevronRight label=on on_tap=move || go(shown.get() + 1) />
            </div>
            <div>
                <button type="button" class="button" on:click=export><span><Icon icon=LuDownload /> " " {t!("chessboard-export")}</span></button>
                <Round icon=LuArrowUpDown label=t!("chessboard-flip") on_tap=move || flipped.update(|flipped| *flipped = !*flipped) />
            </div>
        </div>
    }
    .into_any()
}
