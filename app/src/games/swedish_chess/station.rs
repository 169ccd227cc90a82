//! One board with its two players, and the theft that reaches across to the other.

use engine::games::swedish_chess::{Action, Event, Order, Side, SwedishChess, Table};
use engine::kit::chess::{Colour, Kind, Move};
use engine::{Happening, Seat};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::words;
use crate::shell::Play;
use crate::ui::chess::{Board, Gesture, Grasp, Offer, Picture, Plate, Reserve, Tap, Time, is_echo};

/// What the two boards share on the screen.
#[derive(Clone, Copy)]
pub struct Room {
    pub play: Play<SwedishChess>,
    pub table: Memo<Table>,
    /// Whether the team of seats 1 and 2 is at the bottom.
    pub flipped: RwSignal<bool>,
    /// Each board's pawn that is waiting to be told what it steals.
    promoting: RwSignal<[Option<Move>; 2]>,
    /// The small board, tapped to see it large, and the count of moves until which that holds.
    peek: RwSignal<Option<(Side, u16)>>,
}

impl Room {
    pub fn new(play: Play<SwedishChess>) -> Room {
        let is_bot = |seat| play.players.read_untracked().get(Seat(seat)).bot.is_some();
        let room = Room {
            play,
            table: Memo::new(move |_| play.view.read().table),
            flipped: RwSignal::new(is_bot(0) && is_bot(3) && !(is_bot(1) && is_bot(2))),
            promoting: RwSignal::new([None; 2]),
            peek: RwSignal::new(None),
        };
        // A pawn goes back if its move stops being possible, as after an undo.
        Effect::new(move || {
            let standing = Side::BOTH.map(|side| room.theft(side));
            if standing != room.promoting.get_untracked() {
                room.promoting.set(standing);
            }
        });
        room
    }

    pub fn is_person(self, seat: Seat) -> bool {
        self.play.players.read().get(seat).bot.is_none()
    }

    /// In turn, the board that is shown large where there is no room for both: the next that a person needs.
    pub fn large(self) -> Option<Side> {
        let table = self.table.get();
        let (active, has_person) =
            (table.active, |side| Colour::BOTH.iter().any(|&colour| self.is_person(table.seat(side, colour))));
        let needed_here = self.is_person(table.mover(active)) || self.is_person(table.seat(active, Colour::Black));
        (table.boards.options.order == Order::Turns).then(|| match self.peek.get() {
            _ if self.theft(active).is_some() => !active,
            Some((side, moves)) if moves == table.moves => side,
            _ if needed_here || !has_person(!active) => active,
            _ => !active,
        })
    }

    fn bottom(self, side: Side) -> Colour {
        let first = Seat(self.flipped.get().into());
        self.table.read().colour(if side == Side::A { first } else { Table::partner(first) })
    }

    /// The person who may move on a board.
    fn mover(self, side: Side) -> Option<Seat> {
        let table = self.table.get();
        Some(table.mover(side)).filter(|&seat| table.may_move(seat) && self.is_person(seat))
    }

    fn theft(self, side: Side) -> Option<Move> {
        let is_possible =
            |&step: &Move| self.mover(side).is_some() && self.table.read().boards.judge_way(side, step).is_ok();
        self.promoting.get()[side.index()].filter(is_possible)
    }

    /// In free order people go on playing the other board, so a thief picks from a copy of it, shown in
    /// place of their own.
    fn steals_from_a_copy(self, thief: Side) -> bool {
        let table = self.table.get();
        table.boards.options.order == Order::Free
            && Colour::BOTH.iter().any(|&colour| self.is_person(table.seat(!thief, colour)))
    }

    /// The board whose pawn is picking its piece at this station.
    fn thief_at(self, station: Side) -> Option<Side> {
        let picks_here =
            |&thief: &Side| self.theft(thief).is_some() && (thief == station) == self.steals_from_a_copy(thief);
        Side::BOTH.into_iter().find(picks_here)
    }

    fn picture(self, station: Side) -> Picture {
        let (side, table) = (self.thief_at(station).map_or(station, |thief| !thief), self.table.get());
        let mut picture = Picture::of(&table.boards[side], self.bottom(side), table.last[side.index()]);
        if let Some((step, from)) = self.theft(side).and_then(|step| Some((step, step.source()?))) {
            picture.pieces[step.to.index()] = picture.pieces[from.index()].take();
            picture.last = Some(step);
        }
        picture
    }

    fn offer(self, side: Side) -> Offer {
        let boards = self.table.read().boards;
        let way = |action| match action {
            Action::Move(way) | Action::Steal(way, _) => Some(way),
            Action::Draw | Action::Resign => None,
        };
        match self.thief_at(side) {
            _ if !self.play.live.get() => Offer::Nothing,
            Some(thief) => Offer::Squares(boards.loot(thief)),
            None if self.mover(side).is_none() || self.theft(side).is_some() => Offer::Nothing,
            None => Offer::Moves(boards[side].turn(), boards.moves(side).into_iter().filter_map(way).collect()),
        }
    }

    fn gesture(self, station: Side, gesture: Gesture) -> Option<()> {
        let boards = self.table.read().boards;
        match gesture {
            Gesture::Square(loot) => {
                let thief = self.thief_at(station)?;
                self.play.act_as(self.mover(thief)?, Action::Steal(self.theft(thief)?, loot));
            }
            Gesture::Move(step) if step.promotion.is_none() && step.promotes(boards[station].all(Kind::Pawn)) => {
                match boards.judge_way(station, step) {
                    Ok(()) => self.promoting.write()[station.index()] = Some(step),
                    Err(refusal) => self.play.refuse(&refusal),
                }
            }
            Gesture::Move(played) => self.play.act_as(self.mover(station)?, Action::Move(played)),
        }
        Some(())
    }
}

pub fn station(room: Room, side: Side) -> AnyView {
    let grasp = Grasp::new(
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
            grasp.focus();
        }
        steals
    });
    let escape = move |event: KeyboardEvent| {
        if let Some(thief) = untrack(|| room.thief_at(side)).filter(|_| event.key() == "Escape") {
            room.promoting.write()[thief.index()] = None;
        }
    };
    view! {
        <div class="station" class:robbed=move || theft.get().1 data-board=format!("{side:?}") on:click=peek on:keydown=escape>
            <div>
                {Colour::BOTH.map(|colour| player(room, grasp, side, colour))}
                <Board grasp label=words::board(side) />
            </div>
        </div>
    }
    .into_any()
}

fn player(room: Room, grasp: Grasp, side: Side, colour: Colour) -> AnyView {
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
        <div class="player" class:far=move || room.bottom(side) != colour class:person=move || room.is_person(seat)>
            <Plate players=play.players seat colour active clock=play.clock time caption />
            <Reserve grasp colour count />
        </div>
    }
    .into_any()
}

/// Over the news: who starts, and how to drop a piece until a person has done it.
pub fn tip(room: Room) -> Option<String> {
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
    (movers.any(has_spare) && !room.play.history().iter().any(is_drop)).then(|| t!("swedish-chess-tip-drop"))
}

pub fn theft_prompt(room: Room, side: Side) -> Option<AnyView> {
    room.theft(side)?;
    let name = room.play.players.read().name(room.mover(side)?);
    let prompt = view! {
        <div role="alert">
            <p>{t!("swedish-chess-steal", name = name)}</p>
            <Tap on_tap=move || room.promoting.write()[side.index()] = None attr:class="button">{t!("chess-cancel")}</Tap>
        </div>
    };
    Some(prompt.into_any())
}
