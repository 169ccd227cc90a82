//! One player's edge of the board: their plate with what they have captured, their buttons, and what they are asked.

use engine::Seat;
use engine::games::chess::{Action, Line, Proposal};
use engine::kit::chess::{Colour, Kind, Piece};
use icondata_lu::{LuCheck, LuFlag, LuUndo2, LuX};
use leptos::prelude::*;

use super::table::Room;
use crate::ui::chess::{Plate, Time, drawing, kind_word};
use crate::ui::controls::{Confirm, Icon, Move, Round};
use crate::ui::sheet::Sheet;

pub fn side(room: Room, colour: Colour) -> AnyView {
    let Room { play, table, bottom, in_menu } = room;
    let seat = table.read_untracked().seat(colour);
    let active = Memo::new(move |_| table.read().turn() == colour);
    let time = Memo::new(move |_| {
        let table = table.read();
        table.clock.map(|clock| Time::of(clock, colour, active.get() && table.deadline().is_some()))
    });
    let spoils = Memo::new(move |_| spoils(&table.read().line, colour));
    let asked = Memo::new(move |_| {
        let offer = table.read().offer.filter(|offer| offer.by != colour && room.is_person(seat) && !play.is_replay);
        offer.map(|offer| offer.proposal)
    });

    let open = RwSignal::new(false);
    play.stop_clock_while(open);
    let show_menu = move |shown: bool| {
        in_menu.try_set(shown.then_some(seat));
        open.try_set(shown);
    };
    let cannot_take_back = Signal::derive(move || !table.read().may_offer(seat, Proposal::Takeback));
    let take_back = move || play.act_as(seat, Action::Offer(Proposal::Takeback));
    let tools = move || match asked.get() {
        Some(proposal) => answer(room, seat, proposal),
        None if room.is_person(seat) && !play.is_replay => view! {
            <Round icon=LuUndo2 label=t!("chess-take-back") disabled=cannot_take_back on_tap=take_back />
            <Round icon=LuFlag label=t!("chess-menu") on_tap=move || show_menu(true) />
        }
        .into_any(),
        None => ().into_any(),
    };
    let is_far = move || bottom.get() != colour;
    view! {
        <div
            class="side"
            class:far=is_far
            class:opposite=move || is_far() && play.face_to_face.is_some()
            role="group"
            aria-label=move || play.players.read().name(seat)
        >
            <Plate players=play.players seat colour active clock=play.clock time>
                {move || spoils.with(|(taken, lead)| tray(taken, *lead, !colour))}
            </Plate>
            {tools}
        </div>
        <Show when=move || open.get()>{untrack(|| menu(room, seat, show_menu.into()))}</Show>
    }
    .into_any()
}

/// What a side has captured, dearest first, and by how many pawns' worth it leads on the board.
fn spoils(line: &Line, colour: Colour) -> (Vec<Kind>, usize) {
    let own = line.plies().into_iter().filter(|(_, after)| after.turn() != colour);
    let captured: Vec<Kind> = own.filter_map(|(ply, _)| Some(ply.capture?.kind)).collect();
    let sorted = Kind::ALL.into_iter().rev().flat_map(|kind| captured.iter().copied().filter(move |&it| it == kind));
    (sorted.collect(), line.position().lead(colour))
}

fn tray(taken: &[Kind], lead: usize, colour: Colour) -> Option<AnyView> {
    let pieces: String = taken.iter().map(|&kind| format!("<i>{}</i>", drawing(Piece { colour, kind }))).collect();
    let label = t!("chess-captured", pieces = taken.iter().map(|&kind| kind_word(kind)).collect::<Vec<_>>().join(", "));
    let pieces = (!taken.is_empty()).then(|| view! { <span role="img" aria-label=label inner_html=pieces /> });
    let lead = (lead > 0).then(|| format!("+{lead}"));
    (pieces.is_some() || lead.is_some()).then(|| view! { <span class="spoils">{pieces} {lead}</span> }.into_any())
}

fn answer(room: Room, seat: Seat, proposal: Proposal) -> AnyView {
    let (question, yes, no) = match proposal {
        Proposal::Draw => (t!("chess-ask-draw"), t!("chessboard-accept-draw"), t!("chess-decline-draw")),
        Proposal::Takeback => (t!("chess-ask-takeback"), t!("chess-allow-takeback"), t!("chess-decline-takeback")),
    };
    let button = |name, icon, label: String, action: Action| {
        view! {
            <Move name main=action == Action::Accept enabled=room.play.live on_tap=move || room.play.act_as(seat, action)>
                <span role="img" aria-label=label><Icon icon /></span>
            </Move>
        }
    };
    view! {
        <p class="offer">{question}</p>
        {button("decline", LuX, no, Action::Decline)}
        {button("accept", LuCheck, yes, Action::Accept)}
    }
    .into_any()
}

fn menu(room: Room, seat: Seat, show: Callback<(bool,)>) -> AnyView {
    let act = move |action| {
        show.run((false,));
        room.play.act_as(seat, action);
    };
    view! {
        <Sheet title=room.play.players.read().name(seat) on_close=move || _ = show.try_run((false,))>
            <button
                type="button"
                class="button"
                disabled=move || !room.table.read().may_offer(seat, Proposal::Draw)
                on:click=move |_| act(Action::Offer(Proposal::Draw))
            >
                {t!("chessboard-offer-draw")}
            </button>
            <Confirm label=t!("chessboard-resign") question=t!("chessboard-resign-sure") on_confirm=move || act(Action::Resign) />
        </Sheet>
    }
    .into_any()
}
