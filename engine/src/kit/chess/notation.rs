//! Squares, moves and positions as text, which is also how they are saved.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use super::{Colour, Kind, Move, Origin, Piece, Position, Square, Squares};
use crate::kit::by_name::written_by_name;

/// Text that isn't the square, move or position that it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not chess notation")]
pub struct Unreadable;

/// Each right to castle, with its rook's file and rank.
const RIGHTS: [(char, i8, i8); 4] = [('K', 7, 0), ('Q', 0, 0), ('k', 7, 7), ('q', 0, 7)];

impl Piece {
    /// Its letter in FEN: a capital for White.
    pub fn letter(self) -> char {
        if self.colour == Colour::White { self.kind.letter() } else { self.kind.letter().to_ascii_lowercase() }
    }

    fn read(letter: char) -> Option<Piece> {
        let kind = Kind::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())?;
        Some(Piece { colour: if letter.is_ascii_uppercase() { Colour::White } else { Colour::Black }, kind })
    }
}

impl Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_char((b'a' + self.file() as u8).into())?;
        out.write_char((b'1' + self.rank() as u8).into())
    }
}

fn read_square(text: &str) -> Option<Square> {
    let &[file, rank] = text.as_bytes() else { return None };
    Square::at(file.wrapping_sub(b'a') as i8, rank.wrapping_sub(b'1') as i8)
}

impl Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.from {
            Origin::Square(from) => write!(out, "{from}{}", self.to)?,
            Origin::Reserve(kind) => write!(out, "{}@{}", kind.letter(), self.to)?,
        }
        self.promotion.map_or(Ok(()), |kind| out.write_char(kind.letter().to_ascii_lowercase()))
    }
}

fn read_move(text: &str) -> Option<Move> {
    let kind = |letter: u8| Some(Piece::read(letter.into())?.kind);
    let to = read_square(text.get(2..4)?)?;
    match *text.as_bytes() {
        [piece, b'@', _, _] => Some(Move::drop(kind(piece)?, to)),
        [_, _, _, _] => Some(Move::step(read_square(&text[..2])?, to)),
        [_, _, _, _, piece] => Some(Move::step(read_square(&text[..2])?, to).promoting(kind(piece)?)),
        _ => None,
    }
}

/// Reserves follow the board in brackets, and `~` follows a piece that is captured as a pawn.
impl Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        for square in (0..64).filter_map(|index| Square::at(index % 8, 7 - index / 8)) {
            match (self.at(square), text.bytes().last()) {
                (Some(piece), _) => text.push(piece.letter()),
                (None, Some(gap @ b'1'..=b'7')) => {
                    text.pop();
                    text.push((gap + 1).into());
                }
                (None, _) => text.push('1'),
            }
            text.extend(self.promoted.has(square).then_some('~'));
            text.extend((square.file() == 7 && square.rank() > 0).then_some('/'));
        }
        let pieces = Colour::BOTH.into_iter().flat_map(|colour| Kind::ALL.map(|kind| Piece { colour, kind }));
        let copies = |piece: Piece| std::iter::repeat_n(piece.letter(), self.spare(piece.colour, piece.kind).into());
        let reserves: String = pieces.flat_map(copies).collect();
        if !reserves.is_empty() {
            write!(text, "[{reserves}]")?;
        }
        let held =
            |&(_, file, rank): &(char, i8, i8)| Square::at(file, rank).is_some_and(|rook| self.castling.has(rook));
        let rights: String = RIGHTS.into_iter().filter(held).map(|(letter, ..)| letter).collect();
        let rights = if rights.is_empty() { "-" } else { &rights };
        let passant = self.passant.map_or("-".into(), |square| square.to_string());
        write!(out, "{text} {} {rights} {passant}", ["w", "b"][self.turn.index()])
    }
}

/// Any move counters are passed over. Whether the position can be is for [`Position::check`].
fn read_position(text: &str) -> Option<Position> {
    let (mut position, mut fields) = (Position::EMPTY, text.split(' '));
    let pieces = fields.next()?;
    let (board, reserves) = pieces.strip_suffix(']').map_or(Some((pieces, "")), |pieces| pieces.split_once('['))?;
    let mut rows = board.split('/');
    for rank in (0..8).rev() {
        let (mut file, mut last) = (0, None);
        for letter in rows.next()?.chars() {
            match letter {
                '~' => position.mark_promoted(last.take()?),
                '1'..='8' if file < 8 => file += (letter as u8 - b'0') as i8,
                _ => {
                    position.put(Piece::read(letter)?, *last.insert(Square::at(file, rank)?));
                    file += 1;
                }
            }
        }
        (file == 8).then_some(())?;
    }
    (rows.next().is_none() && reserves.len() <= u8::MAX.into()).then_some(())?;
    for letter in reserves.chars() {
        position.give(Piece::read(letter)?);
    }
    position.turn = match fields.next()? {
        "w" => Colour::White,
        "b" => Colour::Black,
        _ => return None,
    };
    for letter in fields.next()?.chars().filter(|&letter| letter != '-') {
        let (_, file, rank) = RIGHTS.into_iter().find(|right| right.0 == letter)?;
        position.castling |= Square::at(file, rank)?.alone();
    }
    position.passant = match fields.next()? {
        "-" => None,
        square => Some(read_square(square)?),
    };
    Some(position)
}

macro_rules! as_text {
    ($($type:ty: $read:ident),*) => {$(
        impl FromStr for $type {
            type Err = Unreadable;
            fn from_str(text: &str) -> Result<Self, Unreadable> {
                $read(text).ok_or(Unreadable)
            }
        }

        written_by_name!($type, "{}");
    )*};
}

as_text!(Square: read_square, Move: read_move, Position: read_position);

impl Position {
    /// A legal move of ordinary chess in standard algebraic notation, as PGN wants it: `Nbd2`, `exd8=Q+`.
    pub(crate) fn san(&self, played: Move) -> String {
        let Some((from, piece)) = played.source().and_then(|from| Some((from, self.at(from)?))) else {
            return played.to_string();
        };
        let (mut after, to, name) = (*self, played.to, from.to_string());
        let takes = if after.play(played).is_some() { "x" } else { "" };
        let mut san = match piece.kind {
            Kind::King if from.distance(to) == 2 => if to.file() == 2 { "O-O-O" } else { "O-O" }.to_owned(),
            Kind::Pawn => format!("{}{takes}{to}", &name[..takes.len()]),
            kind => {
                let threats = self.threats();
                let others: Squares = self.pieces(piece.colour, kind) - from.alone();
                let rivals = others.such_that(|rival| self.targets(&threats, rival).has(to));
                let which = match rivals.is_empty() {
                    true => "",
                    false if rivals.iter().all(|rival| rival.file() != from.file()) => &name[..1],
                    false if rivals.iter().all(|rival| rival.rank() != from.rank()) => &name[1..],
                    false => &name,
                };
                format!("{}{which}{takes}{to}", kind.letter())
            }
        };
        san.extend(played.promotion.into_iter().flat_map(|kind| ['=', kind.letter()]));
        if !after.checkers(after.turn).is_empty() {
            san.push(if after.moves().is_empty() { '#' } else { '+' });
        }
        san
    }
}
