//! The finished game on the full board, try by try.

use engine::games::kriegspiel::{Event, Record, Sight, View};
use engine::kit::chess::{Colour, Move, Position, Square};
use icondata_lu::{LuArrowUpDown, LuChevronLeft, LuChevronRight, LuDownload};
use leptos::prelude::*;

use super::words;
use crate::platform::{files, page};
use crate::ui::avatar::Players;
use crate::ui::chess::{Diagram, Picture};
use crate::ui::controls::{Icon, Round};

/// The board after one try.
struct Frame {
    position: Position,
    last: Option<Move>,
    capture: Option<Square>,
    refused: Vec<Move>,
    caption: String,
}

pub fn replay(table: &View, told: &[Event], players: &Players) -> Option<AnyView> {
    let Sight::All(end) = table.sight else { return None };
    let (record, names) = (Record::of(told), Colour::BOTH.map(|colour| players.name(table.board.seat(colour))));
    let mut frames = frames(&record, &Colour::BOTH.map(|colour| players.short_name(table.board.seat(colour))));
    // The last frame is taken from the view, in case a damaged log leads to another position.
    frames.last_mut()?.position = end;

    let last = frames.len() - 1;
    let (frames, shown, flipped) = (StoredValue::new(frames), RwSignal::new(last), RwSignal::new(false));
    let picture = Memo::new(move |_| {
        let Frame { position, last, capture, refused, .. } = &frames.read_value()[shown.get()];
        let bottom = Colour::BOTH[usize::from(flipped.get())];
        Picture { capture: *capture, refused: refused.clone(), ..Picture::of(position, bottom, *last) }
    });
    let caption = move || frames.read_value()[shown.get()].caption.clone();
    let go = move |to: usize| shown.set(to.min(last));
    let export = move |_| {
        let date = page::today();
        files::download(
            &format!("kriegspiel-{}.pgn", date.replace('.', "-")),
            &record.pgn(&names[0], &names[1], &date),
        );
    };

    let replay = view! {
        <div class="replay">
            <Diagram picture label=t!("kriegspiel-board-full") />
            <p role="status">{caption}</p>
            <div>
                <Round icon=LuChevronLeft label=t!("kriegspiel-replay-back") on_tap=move || go(shown.get().saturating_sub(1)) />
                <input
                    type="range"
                    min="0"
                    max=last
                    aria-label=t!("kriegspiel-replay")
                    aria-valuetext=caption
                    prop:value=move || shown.get().to_string()
                    on:input=move |event| go(event_target_value(&event).parse().unwrap_or(last))
                />
                <Round icon=LuChevronRight label=t!("kriegspiel-replay-on") on_tap=move || go(shown.get() + 1) />
            </div>
            <div>
                <button type="button" class="button" on:click=export><span><Icon icon=LuDownload /> " " {t!("kriegspiel-export")}</span></button>
                <Round icon=LuArrowUpDown label=t!("chessboard-flip") on_tap=move || flipped.update(|flipped| *flipped = !*flipped) />
            </div>
        </div>
    };
    Some(replay.into_any())
}

fn frames(record: &Record, names: &[String; 2]) -> Vec<Frame> {
    let caption = t!("kriegspiel-replay-start");
    let start = Frame { position: Position::START, last: None, capture: None, refused: Vec::new(), caption };
    let (mut frames, mut last) = (vec![start], None);
    for (ply, turn) in record.turns.iter().enumerate() {
        let caption = |key: &str, tried: Move| {
            let tried = words::replayed(turn, tried).unwrap_or_default();
            t!(key, number = ply / 2 + 1, name = names[ply % 2].as_str(), tried = tried)
        };
        for (index, &tried) in turn.refused.iter().enumerate() {
            let (refused, caption) = (turn.refused[..=index].to_vec(), caption("kriegspiel-replay-refused", tried));
            frames.push(Frame { position: turn.position, last, capture: None, refused, caption });
        }
        if let (Some(played), Some(next)) = (turn.played, record.turns.get(ply + 1)) {
            last = Some(played);
            let (capture, caption) =
                (turn.capture.map(|capture| capture.square), caption("kriegspiel-replay-move", played));
            frames.push(Frame { position: next.position, last, capture, refused: Vec::new(), caption });
        }
    }
    frames
}
