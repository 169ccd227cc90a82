//! Running the match: turns, clocks, draws and the ending.

use std::collections::VecDeque;

use super::{Action, Boards, Ending, Event, Options, Order, Refusal, Side, State, SwedishChess, Table};
use crate::kit::chess::{Clock, Colour, Kind, Move, Origin, Position, Square};
use crate::{Broken, Cx, Seat};

/// How far back a repetition is looked for. Each step of undo holds a copy, so this bounds the save.
const POSITIONS_KEPT: usize = 300;

impl State {
    /// A match that starts from these positions, with board A to move first. It may be over already.
    pub fn at(options: Options, positions: [Position; 2]) -> Result<State, Broken> {
        positions.iter().try_for_each(Position::check)?;
        let table = Table {
            boards: Boards { options, positions },
            swapped: false,
            active: Side::A,
            waits: [false; 2],
            last: [None; 2],
            moves: 0,
            clocks: (options.order == Order::Free).then_some([Clock::new(options.minutes); 2]),
            agreed: [false; 4],
            ending: None,
        };
        let mut state = State { table, seen: VecDeque::new() };
        state.table.ending = state.settle(Side::A);
        Ok(state)
    }

    pub(super) fn act(&mut self, seat: Seat, action: Action, cx: &mut Cx<SwedishChess>) -> Result<(), Refusal> {
        let table = &mut self.table;
        let (played, loot) = match action {
            _ if table.ending.is_some() => return Err(Refusal::NotNow),
            _ if table.first_flag().is_some_and(|(_, deadline)| deadline <= cx.now()) => return self.flag(cx),
            Action::Draw => return self.agree(seat, cx),
            Action::Resign => {
                self.end(Ending::Resigned(seat), cx);
                return Ok(());
            }
            _ if !table.may_move(seat) => return Err(Refusal::NotNow),
            Action::Move(played) => (played, None),
            Action::Steal(played, loot) => (played, Some(loot)),
        };
        table.boards.judge(Side::of(seat), played, loot)?;
        self.play(seat, played, loot, cx);
        Ok(())
    }

    pub(super) fn flag(&mut self, cx: &mut Cx<SwedishChess>) -> Result<(), Refusal> {
        let (side, _) = self.table.first_flag().ok_or(Refusal::NotNow)?;
        self.end(Ending::Flag(self.table.mover(side)), cx);
        Ok(())
    }

    fn agree(&mut self, seat: Seat, cx: &mut Cx<SwedishChess>) -> Result<(), Refusal> {
        *self.table.agreed.get_mut(seat.index()).filter(|agreed| !**agreed).ok_or(Refusal::NotNow)? = true;
        cx.announce(Event::Offered(seat));
        self.keep_final(cx);
        if self.table.agreed == [true; 4] {
            self.end(Ending::Agreed, cx);
        }
        Ok(())
    }

    fn play(&mut self, seat: Seat, played: Move, stole: Option<Square>, cx: &mut Cx<SwedishChess>) {
        let (side, table) = (Side::of(seat), &mut self.table);
        let (colour, waited) = (table.colour(seat), table.waits);
        let kind = match played.from {
            Origin::Square(from) => table.boards[side].at(from).map_or(Kind::Pawn, |piece| piece.kind),
            Origin::Reserve(kind) => kind,
        };
        let (played, took) = table.boards.play(side, played, stole);
        if let Some(clocks) = &mut table.clocks {
            if table.moves == 0 {
                clocks.iter_mut().for_each(|clock| clock.since = cx.now());
            }
            clocks[side.index()].press(colour, cx.now());
        }
        table.last[side.index()] = Some(played);
        table.moves = table.moves.saturating_add(1);
        // A move by a player who hasn't agreed to the draw declines it.
        if !table.agreed[seat.index()] {
            table.agreed = [false; 4];
        }
        let check = !table.boards[side].checkers(!colour).is_empty();
        cx.announce(Event::Moved { seat, kind, played, took, stole, check });
        self.keep_final(cx);

        match self.settle(if colour == Colour::White { side } else { !side }) {
            Some(ending) => self.end(ending, cx),
            None => {
                let newly =
                    Side::BOTH.into_iter().filter(|side| self.table.waits[side.index()] && !waited[side.index()]);
                newly.for_each(|side| cx.announce(Event::Waits(self.table.mover(side))));
            }
        }
    }

    /// Works out who waits and whose turn it is, given whose it would be if nobody waited; or the ending.
    /// Both boards are looked at, since a theft or a capture on one changes what can be played on the other.
    fn settle(&mut self, next: Side) -> Option<Ending> {
        let table = &mut self.table;
        let boards = &table.boards;
        table.waits = Side::BOTH.map(|side| !boards.can_move(side));
        table.active = if table.waits[next.index()] { !next } else { next };
        if let Some(side) = Side::BOTH.into_iter().find(|&side| table.waits[side.index()] && boards.is_mate(side)) {
            return Some(Ending::Mate(table.mover(side)));
        }
        if table.waits == [true; 2] {
            let in_check = |side: Side| (!boards[side].threats().checkers.is_empty()).then(|| table.mover(side));
            return Some(match Side::BOTH.map(in_check) {
                [Some(seat), None] | [None, Some(seat)] => Ending::StuckInCheck(seat),
                [Some(seat), Some(other)] if Table::partner(seat) == other => Ending::StuckInCheck(seat),
                _ => Ending::Stuck,
            });
        }
        let turn = boards.options.order == Order::Turns && table.active == Side::B;
        let key = boards[Side::A].key() ^ boards[Side::B].key().rotate_left(23) ^ u64::from(turn);
        while self.seen.len() >= POSITIONS_KEPT {
            self.seen.pop_front();
        }
        // Nearly every position is new, which `contains` finds out faster than a count does.
        let is_third = self.seen.contains(&key) && self.seen.iter().filter(|&&seen| seen == key).count() >= 2;
        self.seen.push_back(key);
        is_third.then_some(Ending::Repetition)
    }

    /// In free order the other board has played on, so nothing can be taken back.
    fn keep_final(&self, cx: &mut Cx<SwedishChess>) {
        if self.table.boards.options.order == Order::Free {
            cx.cut_undo();
        }
    }

    fn end(&mut self, ending: Ending, cx: &mut Cx<SwedishChess>) {
        self.table.ending = Some(ending);
        self.keep_final(cx);
        cx.announce(Event::Over(ending));
    }
}
