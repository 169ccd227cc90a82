//! One side's spare pieces, which are picked up like those on the board.

use engine::kit::chess::{Colour, Kind, Origin, Piece};
use leptos::prelude::*;

use super::{BoardInput, drawing, is_echo, piece_words};

#[component]
pub fn Reserve(input: BoardInput, colour: Colour, count: Callback<Kind, u8>) -> impl IntoView {
    let offered = Memo::new(move |_| input.mover() == Some(colour));
    let spare = move |kind: Kind| {
        let (piece, spot) = (Piece { colour, kind }, Origin::Reserve(kind));
        let count = Memo::new(move |_| count.run(kind));
        let held = Memo::new(move |_| offered.get() && input.held() == Some(spot));
        let playable = move || {
            let idle = input.held().is_none_or(|held| input.targets(held).is_empty()) && input.choices().is_empty();
            offered.get() && idle && !input.targets(spot).is_empty()
        };
        let markup = move || match count.get() {
            0 => String::new(),
            1 => format!("<span>{}</span>", drawing(piece)),
            count => format!("<span>{}</span><b>{count}</b>", drawing(piece)),
        };
        view! {
            <button
                type="button"
                class="spare"
                hidden=move || count.get() == 0
                style=move || held.get().then(|| input.pull.get()).flatten().map(|(dx, dy)| format!("--pull:{dx}px {dy}px"))
                aria-label=move || t!("chessboard-spare", piece = piece_words(piece), count = count.get())
                aria-pressed=move || held.get().to_string()
                aria-disabled=move || (!offered.get()).to_string()
                data-spare=piece.letter().to_string()
                data-move=move || playable().then_some("spare")
                inner_html=markup
                on:pointerdown=move |event| _ = offered.get_untracked().then(|| input.press(spot, &event))
                on:pointermove=move |event| input.follow(&event)
                on:pointerup=move |event| input.release(&event)
                on:pointercancel=move |event| input.cancel(&event)
                on:click=move |event| _ = (!is_echo(&event) && offered.get_untracked()).then(|| input.tap(spot))
            />
        }
    };
    view! { <div class="reserve" data-rapid>{Kind::SPARE.into_iter().map(spare).collect_view()}</div> }.into_any()
}
