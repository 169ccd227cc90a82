//! What the two boards show and offer, and the moves that gestures on them make.

use engine::Seat;
use engine::games::swedish_chess::{Action, Order, Side, SwedishChess, Table};
use engine::kit::chess::{Colour, Kind, Move};
use leptos::prelude::*;

use crate::contract::Play;
use crate::ui::chess::{Gesture, Offer, Picture};

/// What the two boards share on the screen.
#[derive(Clone, Copy)]
pub struct Room {
    pub play: Play<SwedishChess>,
    pub table: Memo<Table>,
    /// Whether the team of seats 1 and 2 is at the bottom.
    pub flipped: RwSignal<bool>,
    /// Each board's pawn that is waiting to be told what it steals.
    pub promoting: RwSignal<[Option<Move>; 2]>,
    /// The small board, tapped to see it large, and the count of moves until which that holds.
    pub peek: RwSignal<Option<(Side, u16)>>,
}

impl Room {
    pub fn new(play: Play<SwedishChess>) -> Room {
        let is_bot = |seat| !play.players.read_untracked().is_person(Seat(seat));
        let flipped = match play.face_to_face.map(|[near, _]| near).or(play.followed()) {
            Some(near) => near == Seat(1) || near == Table::partner(Seat(1)),
            None => is_bot(0) && is_bot(3) && !(is_bot(1) && is_bot(2)),
        };
        let room = Room {
            play,
            table: Memo::new(move |_| play.view.read().table),
            flipped: RwSignal::new(flipped),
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
        // Both boards' clocks run at once, and only the first flag to fall counts.
        Effect::new(move || {
            if let Some(deadline) = Side::BOTH.into_iter().filter_map(|side| room.table.read().deadline(side)).min() {
                play.clock.set_alarm.run(deadline);
            }
        });
        room
    }

    pub fn is_person(self, seat: Seat) -> bool {
        self.play.players.read().is_person(seat)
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

    /// A key that changes whenever the boards are rearranged. Showing a copy changes it too, so that a second
    /// tap on the pawn's square doesn't steal what comes under it.
    pub fn layout(self) -> Option<String> {
        let copies = Side::BOTH.map(|side| self.thief_at(side) == Some(side));
        match self.large() {
            Some(side) => Some(format!("{side:?}")),
            None => copies.contains(&true).then(|| format!("copies {copies:?}")),
        }
    }

    /// Face to face, each person's pieces start at their own end.
    pub fn bottom(self, side: Side) -> Colour {
        let (table, first) = (self.table.read(), Seat(self.flipped.get().into()));
        match self.play.face_to_face {
            Some([near, _]) if Side::of(near) == side => table.colour(near),
            Some([_, far]) if Side::of(far) == side => !table.colour(far),
            _ => table.colour(if side == Side::A { first } else { Table::partner(first) }),
        }
    }

    /// The person who may move on a board.
    pub fn mover(self, side: Side) -> Option<Seat> {
        let table = self.table.get();
        Some(table.mover(side)).filter(|&seat| table.may_move(seat) && self.is_person(seat))
    }

    pub fn theft(self, side: Side) -> Option<Move> {
        let is_possible = |&step: &Move| {
            self.mover(side).is_some() && self.table.read().boards.judge_without_theft(side, step).is_ok()
        };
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
    pub fn thief_at(self, station: Side) -> Option<Side> {
        let picks_here =
            |&thief: &Side| self.theft(thief).is_some() && (thief == station) == self.steals_from_a_copy(thief);
        Side::BOTH.into_iter().find(picks_here)
    }

    pub fn picture(self, station: Side) -> Picture {
        let (side, table) = (self.thief_at(station).map_or(station, |thief| !thief), self.table.get());
        let mut picture = Picture::of(&table.boards[side], self.bottom(side), table.last[side.index()]);
        if let Some((step, from)) = self.theft(side).and_then(|step| Some((step, step.source()?))) {
            picture.pieces[step.to.index()] = picture.pieces[from.index()].take();
            picture.last = Some(step);
        }
        picture
    }

    pub fn offer(self, side: Side) -> Offer {
        let boards = self.table.read().boards;
        let move_of = |action| match action {
            Action::Move(step) | Action::Steal(step, _) => Some(step),
            Action::Draw | Action::Resign => None,
        };
        match self.thief_at(side) {
            _ if !self.play.live.get() => Offer::Nothing,
            Some(thief) => Offer::Squares(boards.loot(thief)),
            None if self.mover(side).is_none() || self.theft(side).is_some() => Offer::Nothing,
            None => Offer::Moves(boards[side].turn(), boards.moves(side).into_iter().filter_map(move_of).collect()),
        }
    }

    pub fn gesture(self, station: Side, gesture: Gesture) -> Option<()> {
        let boards = self.table.read().boards;
        match gesture {
            Gesture::Square(loot) => {
                let thief = self.thief_at(station)?;
                self.play.act_as(self.mover(thief)?, Action::Steal(self.theft(thief)?, loot));
            }
            Gesture::Move(step) if step.promotion.is_none() && step.promotes(boards[station].all(Kind::Pawn)) => {
                match boards.judge_without_theft(station, step) {
                    Ok(()) => self.promoting.write()[station.index()] = Some(step),
                    Err(refusal) => self.play.refuse(&refusal),
                }
            }
            Gesture::Move(played) => self.play.act_as(self.mover(station)?, Action::Move(played)),
        }
        Some(())
    }
}
