//! The umpire, who sees both sides: judging a try, announcing it, and ending the game.

use super::{
    Action, Any, Army, CaptureCall, Direction, Ending, Event, Kriegspiel, PawnCall, PawnCaptures, Refusal, Report,
    State, Taken, view,
};
use crate::kit::chess::{Capture, Colour, Kind, Move, Piece, Squares, Threats, attacks, pawn_attacks};
use crate::{Cx, Viewer};

/// Fifty moves by each side.
pub(super) const LONGEST_LULL: usize = 100;

impl State {
    pub(super) fn act(&mut self, colour: Colour, action: Action, cx: &mut Cx<Kriegspiel>) -> Result<(), Refusal> {
        view::judge(&self.board, &Army::of(&self.position, colour), &self.refused, action)?;
        let seat = self.board.seat(colour);
        match action {
            _ if self.board.clock.is_some_and(|clock| clock.deadline(self.board.turn) <= cx.now()) => self.flag(cx),
            Action::Try(tried) => self.answer(tried, cx),
            Action::AskAny => {
                let any = self.pawn_captures(&self.position.threats()) > 0;
                self.board.any = if any { Any::Obliges } else { Any::No };
                cx.announce(Event::Asked(seat, any));
            }
            Action::Draw if self.board.offer.is_some() => self.end(Ending::Agreed, cx),
            Action::Draw => {
                self.board.offer = Some(colour);
                cx.announce(Event::Offered(seat));
            }
            Action::Resign => self.end(Ending::Resigned(colour), cx),
        }
        Ok(())
    }

    pub(super) fn flag(&mut self, cx: &mut Cx<Kriegspiel>) {
        self.end(Ending::on_time(&self.position), cx);
    }

    fn answer(&mut self, tried: Move, cx: &mut Cx<Kriegspiel>) {
        let mover = self.board.turn;
        cx.reveal(Viewer::AllBut(self.board.seat(!mover)), Event::Tried(tried));
        if self.position.allows(tried) {
            return self.play(tried, cx);
        }
        self.refused.push(tried);
        self.board.noes = self.board.noes.saturating_add(1);
        if self.board.any == Any::Obliges {
            self.board.any = Any::Yes;
        }
        cx.announce(Event::No(self.board.seat(mover), self.board.noes));
    }

    fn play(&mut self, played: Move, cx: &mut Cx<Kriegspiel>) {
        let (mover, before) = (self.board.turn, self.position);
        let capture = self.position.play(played);
        if before.is_progress(played) {
            self.earlier.clear();
        } else {
            self.earlier.push(before.key());
        }
        self.refused.clear();

        let threats = self.position.threats();
        let ending = self.ending(&threats);
        let taken = capture.and_then(|capture| self.call(capture));
        let report = Report { taken, ..if ending.is_none() { self.outlook(&threats) } else { Report::default() } };
        let (seat, board) = (self.board.seat(mover), &mut self.board);
        (board.turn, board.noes, board.any, board.report) = (!mover, 0, Any::Unasked, report.clone());
        board.number = board.number.saturating_add(mover as u16);
        board.losses[(!mover).index()] = board.losses[(!mover).index()].saturating_add(taken.is_some().into());
        board.offer = board.offer.filter(|&by| by == mover);
        if let Some(clock) = &mut board.clock {
            clock.press(mover, cx.now());
        }

        cx.announce(Event::Moved(seat, report));
        if let Some(Capture { kind, square }) = capture {
            cx.reveal(Viewer::AllBut(seat), Event::Lost(kind, square));
        }
        if let Some(ending) = ending {
            self.end(ending, cx);
        }
    }

    fn call(&self, Capture { square, kind }: Capture) -> Option<Taken> {
        match self.board.options.captures {
            CaptureCall::Square => Some(Taken::Something(square)),
            CaptureCall::Kind if kind == Kind::Pawn => Some(Taken::Pawn(square)),
            CaptureCall::Kind => Some(Taken::Piece(square)),
            CaptureCall::Silent => None,
        }
    }

    /// What is said at the start of a turn: any checks, and any pawn captures.
    pub(super) fn outlook(&self, threats: &Threats) -> Report {
        let king = self.position.king(self.position.turn());
        let checks = threats.checkers.iter().take(2).map(|checker| Direction::of(checker, king)).collect();
        let count = || Some(self.pawn_captures(threats)).filter(|&count| count > 0);
        let pawns = match self.board.options.pawn_captures {
            PawnCall::Told => count().map(|_| PawnCaptures::Some),
            PawnCall::Counted => count().map(|count| PawnCaptures::Count(count as u8)),
            PawnCall::Asked | PawnCall::Silent => None,
        };
        let mut report = Report { taken: None, checks, pawns };
        // The checks are sorted, since the order of their squares would tell which checker is nearer a1.
        report.checks.sort_unstable();
        report
    }

    pub(super) fn pawn_captures(&self, threats: &Threats) -> usize {
        let (position, pawn) = (&self.position, Piece { colour: self.position.turn(), kind: Kind::Pawn });
        let prey = position.side(!pawn.colour) | position.passant();
        let takers = position.pieces(pawn.colour, pawn.kind) & pawn_attacks(!pawn.colour, prey);
        takers.iter().map(|from| (position.targets(threats, from) & attacks(pawn, from, Squares::NONE)).len()).sum()
    }

    /// The ending that the position itself brings.
    pub(super) fn ending(&self, threats: &Threats) -> Option<Ending> {
        let position = &self.position;
        let is_third = || {
            let key = position.key();
            self.earlier.iter().filter(|&&earlier| earlier == key).count() >= 2
        };
        Ending::of(position, threats)
            .or((self.earlier.len() >= LONGEST_LULL).then_some(Ending::FiftyMoves))
            .or_else(|| (self.earlier.len() >= 8 && is_third()).then_some(Ending::Repetition))
    }

    fn end(&mut self, ending: Ending, cx: &mut Cx<Kriegspiel>) {
        self.board.ending = Some(ending);
        cx.announce(Event::Over(ending));
    }
}
