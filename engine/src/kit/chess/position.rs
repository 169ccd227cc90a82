//! One board with its reserves, and how a move changes it.

use serde::{Deserialize, Serialize};

use super::attacks::{diagonal, jumps, king_reach, pawn_attacks, pawn_reach, straight};
use super::{Colour, Kind, Move, Origin, Piece, Square, Squares};
use crate::Broken;

/// The limit on a reserve: more than two sets of pieces can fill, and too few for a count to overflow.
const MOST_SPARE: usize = 64;

/// One board, written and saved as FEN without the move counters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub(super) kinds: [Squares; 6],
    pub(super) sides: [Squares; 2],
    /// The rooks that may still castle.
    pub(super) castling: Squares,
    /// The pieces that turn back into pawns when captured.
    pub(super) promoted: Squares,
    pub(super) reserves: [[u8; 6]; 2],
    /// The square that a pawn has just stepped over, if an enemy pawn attacks it.
    pub(super) passant: Option<Square>,
    pub(super) turn: Colour,
}

/// What a move took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Capture {
    /// Where it stood, which for en passant isn't where the move ends.
    pub square: Square,
    /// What it was; a pawn, if it had been marked as promoted.
    pub kind: Kind,
}

impl Position {
    /// How a game begins.
    pub const START: Position = Position {
        kinds: [
            Squares(0x00ff_0000_0000_ff00),
            Squares(0x4200_0000_0000_0042),
            Squares(0x2400_0000_0000_0024),
            Squares(0x8100_0000_0000_0081),
            Squares(0x0800_0000_0000_0008),
            Squares(0x1000_0000_0000_0010),
        ],
        sides: [Squares(0xffff), Squares(0xffff << 48)],
        castling: Squares(0x8100_0000_0000_0081),
        ..Position::EMPTY
    };

    pub(super) const EMPTY: Position = Position {
        kinds: [Squares::NONE; 6],
        sides: [Squares::NONE; 2],
        castling: Squares::NONE,
        promoted: Squares::NONE,
        reserves: [[0; 6]; 2],
        passant: None,
        turn: Colour::White,
    };

    /// An empty board to put pieces on. `castling` is where the rooks that may castle will stand.
    pub(crate) const fn bare(turn: Colour, castling: Squares) -> Position {
        Position { turn, castling, ..Position::EMPTY }
    }

    /// Whose move it is.
    #[inline]
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// Where any piece stands.
    #[inline]
    pub fn occupied(&self) -> Squares {
        self.sides[0] | self.sides[1]
    }

    /// Where one side's pieces stand.
    #[inline]
    pub fn side(&self, colour: Colour) -> Squares {
        self.sides[colour.index()]
    }

    /// Where both sides' pieces of one kind stand.
    #[inline]
    pub fn all(&self, kind: Kind) -> Squares {
        self.kinds[kind.index()]
    }

    /// Where one side's pieces of one kind stand.
    #[inline]
    pub fn pieces(&self, colour: Colour, kind: Kind) -> Squares {
        self.side(colour) & self.all(kind)
    }

    /// By how many pawns' worth a side is ahead on the board, as players reckon it; 0 if it isn't.
    pub fn lead(&self, colour: Colour) -> usize {
        let worth = [1, 3, 3, 5, 9, 0];
        let force = |side| Kind::ALL.map(|kind| self.pieces(side, kind).len() * worth[kind.index()]).iter().sum();
        usize::saturating_sub(force(colour), force(!colour))
    }

    /// The rooks with which `colour` may still castle.
    #[inline]
    pub(crate) fn castling(&self, colour: Colour) -> Squares {
        self.castling & self.side(colour)
    }

    /// The square on which a pawn might capture en passant, if there is one.
    #[inline]
    pub(crate) fn passant(&self) -> Squares {
        self.passant.map_or(Squares::NONE, Square::alone)
    }

    /// The pieces that would be captured as pawns.
    pub fn promoted(&self) -> Squares {
        self.promoted
    }

    /// What stands on a square.
    #[inline]
    pub fn at(&self, square: Square) -> Option<Piece> {
        let colour = if self.sides[0].has(square) { Colour::White } else { Colour::Black };
        self.occupied().has(square).then(|| Piece { colour, kind: Kind::on(square, &self.kinds) })
    }

    /// What the piece on an occupied square is.
    #[inline]
    pub(crate) fn kind_on(&self, square: Square) -> Kind {
        Kind::on(square, &self.kinds)
    }

    /// What the knight, bishop, rook or queen on `from` attacks or defends. Working out every way of moving is
    /// quicker than a branch on the kind.
    #[inline]
    pub(crate) fn officer_attacks(&self, from: Square) -> Squares {
        let ([_, knights, bishops, rooks, queens, _], occupied) = (self.kinds, self.occupied());
        jumps(from).only_if(knights.has(from))
            | straight(from, occupied).only_if((rooks | queens).has(from))
            | diagonal(from, occupied).only_if((bishops | queens).has(from))
    }

    /// Where a side's king stands, in a position that passes [`Position::check`].
    #[inline]
    pub fn king(&self, colour: Colour) -> Square {
        self.pieces(colour, Kind::King).first().expect("each side has a king")
    }

    /// How many of a kind a side has in reserve.
    #[inline]
    pub fn spare(&self, colour: Colour, kind: Kind) -> u8 {
        self.reserves[colour.index()][kind.index()]
    }

    /// The pieces of `by` that attack or defend a square, with lines blocked by `occupied`.
    #[inline]
    pub(crate) fn attackers(&self, square: Square, by: Colour, occupied: Squares) -> Squares {
        let queens = self.all(Kind::Queen);
        let sliders = straight(square, occupied) & (self.all(Kind::Rook) | queens)
            | diagonal(square, occupied) & (self.all(Kind::Bishop) | queens);
        sliders & self.side(by) | self.leapers(square, by)
    }

    /// Those of them that nothing can block.
    #[inline]
    pub(super) fn leapers(&self, square: Square, by: Colour) -> Squares {
        let leapers = pawn_reach(!by, square) & self.all(Kind::Pawn)
            | jumps(square) & self.all(Kind::Knight)
            | king_reach(square) & self.all(Kind::King);
        leapers & self.side(by)
    }

    /// The squares to which `colour`'s king could step, were it that side's move.
    pub(crate) fn flights(&self, colour: Colour) -> Squares {
        let (king, enemy) = (self.pieces(colour, Kind::King), !colour);
        let flights = king.widened() - self.side(colour);
        if flights.is_empty() {
            return flights;
        }
        let (occupied, queens) = (self.occupied() - king, self.pieces(enemy, Kind::Queen));
        let mut guarded =
            pawn_attacks(enemy, self.pieces(enemy, Kind::Pawn)) | self.pieces(enemy, Kind::King).widened();
        for from in self.pieces(enemy, Kind::Knight).iter() {
            guarded |= jumps(from);
        }
        for from in (self.pieces(enemy, Kind::Bishop) | queens).iter() {
            guarded |= diagonal(from, occupied);
        }
        for from in (self.pieces(enemy, Kind::Rook) | queens).iter() {
            guarded |= straight(from, occupied);
        }
        flights - guarded
    }

    /// The pieces that attack `colour`'s king.
    #[inline]
    pub fn checkers(&self, colour: Colour) -> Squares {
        self.attackers(self.king(colour), !colour, self.occupied())
    }

    /// Makes a move, which must be legal.
    pub fn play(&mut self, played: Move) -> Option<Capture> {
        let (colour, to, passant) = (self.turn, played.to, self.passant.take());
        self.turn = !colour;
        let from = match played.from {
            Origin::Square(from) => from,
            Origin::Reserve(kind) => {
                self.reserves[colour.index()][kind.index()] -= 1;
                self.put(Piece { colour, kind }, to);
                return None;
            }
        };
        let was_promoted = self.promoted.has(from);
        let kind = self.lift(from)?.kind;
        let square = if kind == Kind::Pawn && passant == Some(to) { from.on_file(to.file()) } else { to };
        let as_pawn = self.promoted.has(square);
        let capture =
            self.lift(square).map(|piece| Capture { square, kind: if as_pawn { Kind::Pawn } else { piece.kind } });
        self.put(Piece { colour, kind: played.promotion.unwrap_or(kind) }, to);
        if was_promoted {
            self.mark_promoted(to);
        }

        let passed = || Square::at((from.file() + to.file()) / 2, (from.rank() + to.rank()) / 2);
        if kind == Kind::Pawn && (from.rank() - to.rank()).abs() == 2 {
            let beside = |&passed: &Square| pawn_reach(colour, passed).meets(self.pieces(!colour, kind));
            self.passant = passed().filter(beside);
        } else if kind == Kind::King {
            if (from.file() - to.file()).abs() == 2 {
                let rook = self.lift(to.on_file(if to.file() == 2 { 0 } else { 7 }))?;
                self.put(rook, passed()?);
            }
            self.castling -= self.side(colour);
        }
        capture
    }

    /// Gives the other side the move, as only a search may. The mover mustn't be in check.
    pub(crate) fn pass(&mut self) {
        (self.turn, self.passant) = (!self.turn, None);
    }

    /// Takes a piece off the board. A rook's right to castle goes with it.
    #[inline]
    pub fn lift(&mut self, square: Square) -> Option<Piece> {
        let (piece, square) = (self.at(square)?, square.alone());
        self.kinds[piece.kind.index()] -= square;
        self.sides[piece.colour.index()] -= square;
        self.castling -= square;
        self.promoted -= square;
        Some(piece)
    }

    /// Puts a piece on an empty square.
    #[inline]
    pub fn put(&mut self, piece: Piece, square: Square) {
        self.kinds[piece.kind.index()] |= square.alone();
        self.sides[piece.colour.index()] |= square.alone();
    }

    /// Adds a piece to its side's reserve.
    pub fn give(&mut self, piece: Piece) {
        self.reserves[piece.colour.index()][piece.kind.index()] += 1;
    }

    /// Has the piece on a square be captured as a pawn, wherever it goes.
    pub(crate) fn mark_promoted(&mut self, square: Square) {
        self.promoted |= square.alone();
    }

    /// Whether `colour` has the material for a mate, with the other side's help.
    pub fn can_mate(&self, colour: Colour) -> bool {
        let [pawns, knights, bishops, rooks, queens, kings] = self.kinds;
        let own = self.side(colour) - kings;
        if own.meets(pawns | rooks | queens) {
            true
        } else if own.meets(knights) {
            // A lone knight needs an enemy piece to hem the king in, and a queen would take it.
            own.len() > 1 || !(self.side(!colour) - kings - queens).is_empty()
        } else {
            let both_colours = bishops.meets(Squares::DARK) && bishops.meets(!Squares::DARK);
            !own.is_empty() && (both_colours || !(pawns | knights).is_empty())
        }
    }

    /// Whether neither side has the material for a mate.
    pub(crate) fn is_dead(&self) -> bool {
        !self.can_mate(Colour::White) && !self.can_mate(Colour::Black)
    }

    /// Whether a move is a capture or a pawn's, after which no earlier position can come again.
    #[inline]
    pub(crate) fn is_progress(&self, played: Move) -> bool {
        self.occupied().has(played.to) || played.source().is_some_and(|from| self.all(Kind::Pawn).has(from))
    }

    /// A hash that is the same for positions that count as repeated. Saves hold these, so it must never change.
    pub fn key(&self) -> u64 {
        let passant = self.passant.filter(|&square| self.can_take_passant(square)).map_or(0, |square| square.index());
        let [white, black] = self.reserves.map(|[p, n, b, r, q, _]| u64::from_le_bytes([p, n, b, r, q, 0, 0, 0]));
        let rest = [
            self.sides[0].0,
            self.castling.0,
            self.promoted.0,
            white | (passant as u64) << 56,
            black | (self.turn as u64) << 56,
        ];
        self.kinds.iter().map(|squares| squares.0).chain(rest).fold(0, |key, word| {
            let mixed = (key ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
            mixed ^ mixed >> 32
        })
    }

    /// Whether it could come from a game with drops. Nothing else here panics on one that passes.
    pub fn check(&self) -> Result<(), Broken> {
        for colour in Colour::BOTH {
            Broken::unless(self.pieces(colour, Kind::King).len() == 1, "each side has one king")?;
            let king = self.king(colour);
            let at_home = |rook: Square| rook.rank() == king.rank() && king.file() == 4 && colour.advance(king) == 0;
            Broken::unless(self.castling(colour).iter().all(at_home), "a king that may castle is at home")?;
            let spare: usize = self.reserves[colour.index()].iter().map(|&count| usize::from(count)).sum();
            Broken::unless(
                spare <= MOST_SPARE && self.spare(colour, Kind::King) == 0,
                "a reserve holds captured pieces",
            )?;
        }
        Broken::unless((self.castling - self.all(Kind::Rook)).is_empty(), "only rooks castle")?;
        Broken::unless(!self.all(Kind::Pawn).meets(Squares::BACK_RANKS), "no pawn is on a back rank")?;
        Broken::unless(self.checkers(!self.turn).is_empty(), "the side that has moved isn't in check")?;
        let stepped_over = |square: Square| {
            let pawn = super::pushes(!self.turn, square, Squares::NONE) & self.pieces(!self.turn, Kind::Pawn);
            self.turn.advance(square) == 5 && !self.occupied().has(square) && !pawn.is_empty()
        };
        Broken::unless(self.passant.is_none_or(stepped_over), "a pawn has stepped over the en passant square")
    }
}
