//! The bots. They score each try from their own pieces and the umpire's words, and make the best.
//!
//! Both answer a check sensibly, since every "no" is a pause for the opponent. Easy otherwise wanders,
//! and takes back only now and then. Plain takes back, follows up the umpire's hints, keeps its pieces
//! guarded and runs its pawns. Strong plays as plain does when it can imagine no board that fits. A bare king
//! is left to `hunt`.

use rand::RngExt;

use super::{Action, Any, Army, Direction, Event, PawnCall, View, hunt, strong};
use crate::kit::chess::{Kind, Move, Piece, Position, Square, Squares, attacks, between};
use crate::{BotContext, Level};

/// What each piece is worth in pawns, by [`Kind::index`]. The king counts as dear, so that it is the last to take back.
const WORTH: [i32; 6] = [1, 3, 3, 5, 9, 10];
/// A bot with no more pieces than this, its king included, is glad of a draw.
const DESPERATE: usize = 3;
/// With no more enemies than this, it is time to queen pawns and hunt the king.
const FEW_ENEMIES: u8 = 5;

pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
    let (army, board) = (view.army()?, &view.board);
    if board.offer == Some(!army.colour()) && army.occupied().len() <= DESPERATE {
        return Some(Action::Draw);
    }
    let careful = context.level != Level::Easy;
    let alert = careful || context.rng.random_bool(0.4);
    if careful && !army.pieces(Kind::Pawn).is_empty() && view.judge(Action::AskAny).is_ok() {
        return Some(Action::AskAny);
    }
    if careful && let Some(tried) = hunt::choose(view, events, context) {
        return Some(Action::Try(tried));
    }
    if context.level == Level::Strong
        && let Some(tried) = strong::choose(&Position::START, view, events, context)
    {
        return Some(Action::Try(tried));
    }
    let clues = Clues::gather(view, army, events)?;
    let mut score = |tried: Move| {
        let (from, piece) = tried.source().and_then(|from| Some((from, army.at(from)?)))?;
        let promising = if alert { clues.promise(piece, tried) } else { 0 };
        let sound = if careful { clues.soundness(piece, from, tried.to) } else { 0 };
        Some(clues.likelihood(piece, from, tried) + promising + sound + context.rng.random_range(0..40))
    };
    view.actions().into_iter().max_by_key(|&action| match action {
        Action::Try(tried) => score(tried),
        _ => None,
    })
}

/// What this turn's announcements and refusals suggest.
struct Clues<'a> {
    view: &'a View,
    army: &'a Army,
    king: Square,
    /// Where the last move took one of ours.
    lost: Option<Square>,
    /// Where a refusal suggests that an enemy stands.
    suspects: Squares,
    /// The lines on which the announced checks may lie, as far as our own pieces leave them open.
    check_lines: Squares,
    pawn_can_take: bool,
    endgame: bool,
    /// The squares that at least one of ours guards, and at least two.
    guarded: [Squares; 2],
}

impl<'a> Clues<'a> {
    fn gather(view: &'a View, army: &'a Army, events: &[Event]) -> Option<Clues<'a>> {
        let (board, colour, king) = (&view.board, army.colour(), army.pieces(Kind::King).first()?);
        let mut this_turn = events.iter().rev().take_while(|event| !matches!(event, Event::Moved(..)));
        let lost = this_turn.find_map(|event| if let Event::Lost(_, square) = event { Some(*square) } else { None });

        let from_king = |kind| attacks(Piece { colour, kind }, king, army.occupied());
        let check_lines = (from_king(Kind::Queen) | from_king(Kind::Knight))
            .such_that(|square| board.report.checks.contains(&Direction::of(square, king)));
        let mut suspects = Squares::NONE;
        for (from, tried) in view.refused().iter().filter_map(|&tried| Some((tried.source()?, tried))) {
            let is_push = army.pieces(Kind::Pawn).has(from) && !army.is_pawn_capture(tried);
            if board.report.checks.is_empty() {
                suspects |= between(from, tried.to) | if is_push { tried.to.alone() } else { Squares::NONE };
            }
        }
        let mut guarded = [Squares::NONE; 2];
        for (from, piece) in army.occupied().iter().filter_map(|from| Some((from, army.at(from)?))) {
            let reach = attacks(piece, from, army.occupied());
            guarded = [guarded[0] | reach, guarded[1] | guarded[0] & reach];
        }
        Some(Clues {
            view,
            army,
            king,
            lost,
            suspects,
            check_lines,
            pawn_can_take: board.report.pawns.is_some() || matches!(board.any, Any::Obliges | Any::Yes),
            endgame: 16u8.saturating_sub(board.losses[(!colour).index()]) <= FEW_ENEMIES || board.number > 60,
            guarded,
        })
    }

    /// Marks down the tries that the umpire is sure or likely to refuse.
    fn likelihood(&self, piece: Piece, from: Square, tried: Move) -> i32 {
        let beyond_a_no =
            |no: &Move| no.from == tried.from && (no.to == tried.to || between(from, tried.to).has(no.to));
        // Where pawn captures are never mentioned, a loss of ours is the only sign of one.
        let is_own_lead = self.view.board.options.pawn_captures == PawnCall::Silent && self.lost == Some(tried.to);
        let in_check = !self.check_lines.is_empty();
        let answers_check = match piece.kind {
            Kind::King => from.distance(tried.to) == 1,
            _ => self.check_lines.has(tried.to) && self.view.board.report.checks.len() == 1,
        };
        if in_check && !answers_check || !in_check && self.view.refused().iter().any(beyond_a_no) {
            -2000
        } else if tried.promotion.is_some_and(|kind| kind != Kind::Queen) {
            -1500
        } else if self.army.is_pawn_capture(tried) && !self.pawn_can_take && !is_own_lead {
            -1000
        } else if in_check && piece.kind == Kind::King && !self.check_lines.has(tried.to) {
            30
        } else {
            0
        }
    }

    /// Marks up the tries that may capture or promote.
    fn promise(&self, piece: Piece, tried: Move) -> i32 {
        let (worth, is_pawn_capture) = (WORTH[piece.kind.index()], self.army.is_pawn_capture(tried));
        let can_take = piece.kind != Kind::Pawn || is_pawn_capture;
        let lead = if !can_take {
            0
        } else if self.lost == Some(tried.to) {
            600 - 10 * worth
        } else if is_pawn_capture {
            300
        } else if self.suspects.has(tried.to) {
            70 - 6 * worth
        } else if self.check_lines.has(tried.to) {
            // Next to the king, a block is sure to be on the line of the check, and is guarded.
            70 - 6 * worth - 5 * i32::from(self.king.distance(tried.to))
        } else {
            0
        };
        lead + if tried.promotion.is_some() { 200 } else { 0 }
    }

    /// Prefers to advance under guard, and to rescue what has none.
    fn soundness(&self, piece: Piece, from: Square, to: Square) -> i32 {
        let (worth, advance) = (WORTH[piece.kind.index()], |square| i32::from(piece.colour.advance(square)));
        // A piece doesn't guard the square that it moves to; a pawn never guarded the one ahead.
        let is_guarded = self.guarded[usize::from(piece.kind != Kind::Pawn)].has(to);
        let exposure = |guarded: bool, square| if guarded { 0 } else { 10 + 2 * worth + 3 * advance(square) };
        let safety = exposure(self.guarded[0].has(from), from) / 2 - exposure(is_guarded, to);
        match (piece.kind, self.endgame) {
            (Kind::King, false) if from.distance(to) == 2 => 30,
            (Kind::King, false) => -15 - 5 * advance(to),
            (Kind::King, true) => 12,
            (Kind::Pawn, false) => 14 + safety,
            (Kind::Pawn, true) => 25 + 2 * advance(to) + safety / 2,
            (_, false) => safety + (advance(to) - advance(from)).clamp(-2, 2) * (6 - worth),
            (_, true) => 2 * safety + i32::from(from.distance(to)),
        }
    }
}
