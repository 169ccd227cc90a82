//! One board with its two players, and the theft that reaches across to the other.

use engine::Happening;
use engine::games::swedish_chess::{Event, Side};
use engine::kit::chess::{Colour, Kind};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::room::Room;
use super::words;
use crate::ui::chess::{Board, BoardInput, Plate, Reserve, Tap, Time, is_echo};

pub fn station(room: Room, side: Side) -> AnyView {
    let input = BoardInput::new(
        Memo::new(move |_| room.picture(side)),
        Memo::new(move |_| room.offer(side)),
        Callback::new(move |gesture| _ = untrack(|| room.gesture(side, gesture))),
    );
    let peek = move |event| {
        if !is_echo(&event) && untrack(|| room.large()) == Some(!side) {
            room.peek.set(Some((side, room.table.read_untracked().moves)));
        }
    };
    // The keyboard follows a thief to the board that is robbed, and back.
    let theft = Memo::new(move |_| (room.theft(side).is_some(), room.thief_at(side).is_some()));
    Effect::new(move |stole: Option<bool>| {
        let (steals, robbed) = theft.get();
        if robbed || (stole == Some(true) && !steals) {
            input.focus();
        }
        steals
    });
    let thief = Memo::new(move |_| room.thief_at(side));
    let escape = move |event: KeyboardEvent| {
        if let Some(thief) = thief.get_untracked().filter(|_| event.key() == "Escape") {
            room.promoting.write()[thief.index()] = None;
        }
    };
    // Where a reserve is two pieces wide, there is room for three rows between the players.
    let is_crowded =
        move || Colour::BOTH.map(|colour| kinds_in_reserve(room, side, colour).div_ceil(2)).iter().sum::<usize>() > 3;
    view! {
        <div class="station" class:crowded=is_crowded class:small=move || room.large() == Some(!side) class:robbed=move || theft.get().1 data-board=format!("{side:?}") on:click=peek on:keydown=escape>
            <div>
                {Colour::BOTH.map(|colour| player(room, input, side, colour))}
                <Board input label=words::board(side) />
                {move || thief.get().map(|thief| theft_tag(room, side, thief))}
            </div>
        </div>
    }
    .into_any()
}

fn kinds_in_reserve(room: Room, side: Side, colour: Colour) -> usize {
    Kind::SPARE.into_iter().filter(|&kind| room.table.read().boards[side].spare(colour, kind) > 0).count()
}

fn player(room: Room, input: BoardInput, side: Side, colour: Colour) -> AnyView {
    let (play, table) = (room.play, room.table);
    let seat = table.read_untracked().seat(side, colour);
    let is_mover = move || table.read().mover(side) == seat;
    let active = Memo::new(move |_| table.read().may_move(seat));
    let time = Memo::new(move |_| {
        let table = table.get();
        let left = Time::Left(table.clocks?[side.index()].left[colour.index()]);
        Some(table.deadline(side).filter(|_| is_mover()).map_or(left, Time::Until))
    });
    let caption = Memo::new(move |_| match table.get() {
        table if is_mover() && table.waits[side.index()] => Some(t!("swedish-chess-waiting")),
        table => table.agreed[seat.index()].then(|| t!("swedish-chess-agrees")),
    });
    let count = Callback::new(move |kind| table.read().boards[side].spare(colour, kind));
    view! {
        <div
            class="player"
            class:far=move || room.bottom(side) != colour
            class:person=move || room.is_person(seat)
            class:waits=move || !is_mover()
            data-kinds=move || kinds_in_reserve(room, side, colour)
        >
            <Plate players=play.players seat colour active clock=play.clock time caption />
            <Reserve input colour count />
        </div>
    }
    .into_any()
}

/// A tip laid over the news: who starts, and how to drop a piece until a person has done it. News of a player
/// coming or going hides it.
pub fn tip(room: Room) -> Option<String> {
    let history = room.play.history();
    if room.play.is_replay || history.last().is_some_and(|last| last.event().is_none()) {
        return None;
    }
    let (table, mut movers) = (room.table.get(), Side::BOTH.into_iter().filter_map(|side| room.mover(side)));
    if table.moves == 0 {
        return Some(t!("swedish-chess-tip-start", name = room.play.players.read().name(movers.next()?)));
    }
    let has_spare =
        |seat| Kind::SPARE.into_iter().any(|kind| table.boards[Side::of(seat)].spare(table.colour(seat), kind) > 0);
    let is_drop = |happening: &Happening<Event>| match happening.event() {
        Some(Event::Moved { seat, played, .. }) => played.source().is_none() && room.is_person(*seat),
        _ => false,
    };
    (movers.any(has_spare) && !history.iter().any(is_drop)).then(|| t!("swedish-chess-tip-drop"))
}

/// A prompt laid over the news: who steals, and where they are to tap.
pub fn theft_prompt(room: Room) -> Option<String> {
    let (station, thief) = Side::BOTH.into_iter().find_map(|station| Some((station, room.thief_at(station)?)))?;
    let name = room.play.players.read().short_name(room.mover(thief)?);
    Some(match station == thief {
        true => t!("swedish-chess-steal-from-copy", name = name),
        false => t!("swedish-chess-steal", name = name),
    })
}

/// The label beside the pieces that can be stolen. It covers the player of the other colour, so the thief's
/// clock stays in sight.
fn theft_tag(room: Room, station: Side, thief: Side) -> AnyView {
    let colour = room.table.read_untracked().boards[thief].turn();
    let words = match station == thief {
        true => t!("swedish-chess-copy-of", letter = format!("{:?}", !thief)),
        false => t!("swedish-chess-steal-here"),
    };
    view! {
        <div class="theft-tag" class:far=move || room.bottom(station) == colour>
            <p>{words}</p>
            <Tap on_tap=move || room.promoting.write()[thief.index()] = None class="button">{t!("cancel")}</Tap>
        </div>
    }
    .into_any()
}
