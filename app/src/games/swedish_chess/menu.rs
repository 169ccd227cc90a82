//! What isn't a move: pausing, turning the boards, a draw and resigning.

use engine::Seat;
use engine::games::swedish_chess::{Action, Side, Table};
use icondata_lu::LuPause;
use leptos::prelude::*;

use super::room::Room;
use crate::ui::controls::{Confirm, MenuButton, Round};
use crate::ui::sheet::Sheet;

/// The buttons, and the sheet that one of them opens.
pub fn menu(room: Room) -> (AnyView, AnyView) {
    let open = RwSignal::new(false);
    room.play.stop_clock_while(open);
    let tools = view! {
        <Show when=move || room.table.read().clocks.is_some()>
            <Round
                icon=LuPause
                label=t!("timer-pause")
                disabled=Signal::derive(move || room.table.read().deadline(Side::A).is_none())
                on_tap=move || room.play.clock.pause.run(true)
            />
        </Show>
        <MenuButton on_tap=move || open.set(true) />
    };
    (tools.into_any(), view! { <Show when=move || open.get()>{untrack(|| sheet(room, open))}</Show> }.into_any())
}

fn sheet(room: Room, open: RwSignal<bool>) -> AnyView {
    let (play, players) = (room.play, room.play.players.get());
    let close = move || _ = open.try_set(false);
    let people = move || Seat::all(4).filter(move |&seat| untrack(|| room.is_person(seat)));

    // Everybody is at the same screen, so the people agree aloud and tap once. Bots answer in their turn.
    let draw = move || {
        close();
        let agreed = room.table.read_untracked().agreed;
        let undecided: Vec<Seat> = people().filter(|seat| !agreed[seat.index()]).collect();
        undecided.into_iter().for_each(|seat| play.act_as(seat, Action::Draw));
    };
    let draw_label = if people().count() == 4 { t!("swedish-chess-agree-draw") } else { t!("chessboard-offer-draw") };
    let resign = |first: Seat| {
        let team = [first, Table::partner(first)];
        let seat = team.into_iter().find(|&seat| room.is_person(seat))?;
        let label = t!("swedish-chess-resign", one = players.name(team[0]), other = players.name(team[1]));
        Some(
            view! { <Confirm label question=t!("chessboard-resign-sure") on_confirm=move || play.act_as(seat, Action::Resign) /> },
        )
    };
    let flip = move |_| {
        room.flipped.update(|flipped| *flipped = !*flipped);
        close();
    };
    let for_people = people().next().map(|_| {
        view! {
            <Confirm label=draw_label question=t!("chessboard-draw-sure") on_confirm=draw />
            {[Seat(0), Seat(1)].map(resign)}
        }
    });
    view! {
        <Sheet title=t!("menu") on_close=close>
            {room.play.face_to_face.is_none().then(|| view! { <button type="button" class="button" on:click=flip>{t!("swedish-chess-flip")}</button> })}
            {for_people}
        </Sheet>
    }
    .into_any()
}
