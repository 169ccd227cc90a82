//! What the table, a player and the spectator all have: the players, and the umpire's words.

use engine::games::kriegspiel::{Any, CaptureCall, Event, Kriegspiel, Sight};
use engine::kit::chess::{Colour, Move, Square};
use engine::{Happening, Seat};
use icondata_lu::LuScrollText;
use leptos::prelude::*;

use super::words;
use crate::contract::Play;
use crate::ui::chess::{Plate, Time};
use crate::ui::controls::Icon;
use crate::ui::narrator::{SoundCheck, SoundSwitch};
use crate::ui::sheet::Sheet;

const ARMY: u8 = 16;

pub fn players(play: Play<Kriegspiel>) -> AnyView {
    let board = Memo::new(move |_| play.view.get().board);
    Effect::new(move || {
        if let Some(deadline) = board.with(|board| Some(board.clock?.deadline(board.turn))) {
            play.clock.set_alarm.run(deadline);
        }
    });
    let one = move |colour: Colour| {
        let (seat, opener) = (board.read_untracked().seat(colour), play.seat_opener());
        let active = Memo::new(move |_| board.read().turn == colour);
        let time = Memo::new(move |_| board.read().clock.map(|clock| Time::of(clock, colour, active.get())));
        let caption = Memo::new(move |_| {
            let left = ARMY.saturating_sub(board.read().losses[colour.index()]);
            (board.read().options.captures != CaptureCall::Silent).then(|| t!("kriegspiel-men", count = left))
        });
        view! {
            <button
                type="button"
                disabled=move || opener.is_none() || !play.players.read().is_person(seat)
                on:click=move |_| opener.map_or((), |open| open.run(seat))
            >
                <Plate players=play.players seat colour active clock=play.clock time caption />
            </button>
        }
    };
    view! { <div class="seats duel">{Colour::BOTH.map(one)}</div> }.into_any()
}

/// What the umpire has said that still bears on this turn. It stays while the news moves on.
pub fn calls(play: Play<Kriegspiel>) -> AnyView {
    let chips = move || {
        let view = play.view.read();
        let (board, report) = (&view.board, &view.board.report);
        let any = match board.any {
            Any::Unasked => None,
            Any::No => Some(t!("kriegspiel-no-pawn-capture")),
            Any::Obliges => Some(t!("kriegspiel-must-try-pawn")),
            Any::Yes => Some(t!("kriegspiel-pawn-can-capture")),
        };
        let mut chips = vec![
            ("alarm", words::check(report)),
            ("", words::capture(report)),
            ("", words::pawns(report).or(any)),
            ("", board.offer.map(|_| t!("kriegspiel-draw-on-offer"))),
            (
                "",
                was_watched(play, view.army().map(|army| board.seat(army.colour()))).then(|| t!("kriegspiel-watched")),
            ),
        ];
        // The advice to try a move shows only when the umpire's words leave room, so that the board doesn't move.
        if chips.iter().all(|(_, words)| words.is_none()) && view.army().is_some_and(|army| army.colour() == board.turn)
        {
            let first = (board.number == 1).then(|| t!("kriegspiel-try-first"));
            chips.push(("", (board.noes > 0).then(|| t!("kriegspiel-try-again")).or(first)));
        }
        chips.into_iter().filter_map(|(class, words)| Some(view! { <li class=class>{words?}</li> })).collect_view()
    };
    view! { <ul class="calls">{chips}</ul> }.into_any()
}

/// Whether a spectator has looked since this player's last move; for the table, since anybody's.
fn was_watched(play: Play<Kriegspiel>, seat: Option<Seat>) -> bool {
    let ends_it = |happening: &Happening<Event>| matches!(happening.event(), Some(Event::Moved(mover, _)) if seat.is_none_or(|seat| seat == *mover));
    play.history()
        .iter()
        .rev()
        .take_while(|happening| !ends_it(happening))
        .any(|happening| *happening == Happening::Watched)
}

/// The latest move that this viewer knows, and their tries that have been refused since anybody's.
pub fn known_moves(play: Play<Kriegspiel>) -> (Option<Move>, Vec<Move>) {
    let (mut last, mut tries) = (None, Vec::new());
    for happening in play.history() {
        match happening {
            Happening::Game(Event::Tried(tried)) => tries.push(tried),
            Happening::Game(Event::Moved(..)) => last = std::mem::take(&mut tries).pop().or(last),
            _ => {}
        }
    }
    (last, tries)
}

/// Where the last move took a piece, announced or not, if this viewer is its owner or the spectator.
pub fn lost(play: Play<Kriegspiel>) -> Option<Square> {
    play.history().iter().rev().filter_map(|happening| happening.event()).find_map(|event| match event {
        Event::Lost(_, square) => Some(Some(*square)),
        Event::Moved(..) => Some(None),
        _ => None,
    })?
}

/// A small button with an icon over its word.
pub fn tool(icon: icondata_core::Icon, label: String, on: RwSignal<bool>) -> AnyView {
    view! {
        <button type="button" class="button tool" aria-pressed=move || on.get().to_string() on:click=move |_| on.update(|on| *on = !*on)>
            <Icon icon />
            <span>{label}</span>
        </button>
    }
    .into_any()
}

/// The button that opens all that the umpire has said, latest first, and its sheet.
pub fn log(play: Play<Kriegspiel>) -> (AnyView, AnyView) {
    let open = RwSignal::new(false);
    let aloud = play.view.read_untracked().board.options.aloud;
    play.stop_clock_while(open);
    let told = move || match play.view.read().sight {
        Sight::All(_) => words::tell_spectator(&play.history(), &play.players.read()),
        _ => play.chronicle(),
    };
    let lines = move || told().into_iter().rev().map(|line| view! { <li>{line}</li> }).collect_view();
    let sheet = view! {
        <Show when=move || open.get()>
            <Sheet title=t!("kriegspiel-log-title") on_close=move || _ = open.try_set(false)>
                {aloud.then(|| view! { <SoundSwitch /> <SoundCheck sample=t!("kriegspiel-no") /> })}
                <ul class="umpire-log">{lines}</ul>
            </Sheet>
        </Show>
    };
    (tool(LuScrollText, t!("kriegspiel-log"), open), sheet.into_any())
}
