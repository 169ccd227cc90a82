//! Pieces, moves and endings in words.

use engine::kit::chess::{Capture, Colour, Ending, Kind, Move, Piece, Reason};

/// A kind of piece in words: "knight".
pub fn kind_word(kind: Kind) -> String {
    t!("chessboard-kind", letter = kind.letter().to_string())
}

/// "a knight", in the case that follows "takes".
pub fn kind_as_object(kind: Kind) -> String {
    t!("chessboard-a-piece", letter = kind.letter().to_string())
}

/// A piece in words: "white knight".
pub fn piece_words(piece: Piece) -> String {
    t!("chessboard-piece", letter = piece.letter().to_string())
}

/// A side in words: "White".
pub fn colour_word(colour: Colour) -> String {
    if colour == Colour::White { t!("chessboard-white") } else { t!("chessboard-black") }
}

/// "knight g1–f3", as advice to move a piece of this kind.
pub fn move_words(kind: Kind, played: Move) -> String {
    let (piece, to) = (kind_word(kind), played.to.to_string());
    let Some(from) = played.source().map(|from| from.to_string()) else {
        return t!("chessboard-hint-drop", piece = piece, to = to);
    };
    match played.promotion {
        Some(new) => t!("chessboard-hint-promotion", from = from, to = to, piece = kind_word(new)),
        None => t!("chessboard-hint-step", piece = piece, from = from, to = to),
    }
}

/// A move on the board as it is told afterwards, with what it took and what a pawn became.
pub fn played_words(kind: Kind, played: Move, capture: Option<Capture>) -> Option<String> {
    let from = played.source()?;
    let castles = kind == Kind::King && from.distance(played.to) == 2;
    let key = if castles { "chessboard-castles" } else { "chessboard-hint-step" };
    let step = t!(key, piece = kind_word(kind), from = from.to_string(), to = played.to.to_string());
    let takes = capture.map(|capture| match capture.square == played.to {
        true => t!("chessboard-takes", piece = kind_as_object(capture.kind)),
        false => t!("chessboard-en-passant"),
    });
    let promotes = played.promotion.map(|new| t!("chessboard-promotes", piece = kind_as_object(new)));
    Some([Some(step), takes, promotes].into_iter().flatten().collect::<Vec<_>>().join(", "))
}

pub fn ending_words(ending: Ending) -> String {
    match ending {
        Ending::Mate(_) => t!("chessboard-end-mate"),
        Ending::Resigned(loser) => t!("chessboard-end-resigned", colour = colour_word(loser)),
        Ending::Flag(loser) => t!("chessboard-end-flag", colour = colour_word(loser)),
        Ending::FlagDrawn => t!("chessboard-end-flag-drawn"),
        Ending::Stalemate => t!("chessboard-end-stalemate"),
        Ending::Dead => t!("chessboard-end-dead"),
        Ending::Repetition => t!("chessboard-end-repetition"),
        Ending::Fivefold => t!("chessboard-end-fivefold"),
        Ending::FiftyMoves => t!("chessboard-end-fifty"),
        Ending::SeventyFiveMoves => t!("chessboard-end-seventy-five"),
        Ending::Agreed => t!("chessboard-end-agreed"),
    }
}

/// Why a hint's move is good.
pub fn reason_words(reason: Reason) -> String {
    match reason {
        Reason::Mates => t!("chessboard-why-mates"),
        Reason::MatesInTwo => t!("chessboard-why-mates-in-two"),
        Reason::Wins(kind) => t!("chessboard-why-wins", piece = kind_as_object(kind)),
        Reason::WinsExchange(kind) => t!("chessboard-why-wins-exchange", piece = kind_as_object(kind)),
        Reason::EscapesCheck => t!("chessboard-why-escapes"),
        Reason::StopsMate => t!("chessboard-why-stops-mate"),
        Reason::Promotes(kind) => t!("chessboard-why-promotes", piece = kind_as_object(kind)),
        Reason::Forks(one, other) => t!("chessboard-why-forks", first = kind_word(one), second = kind_word(other)),
        Reason::Takes(kind) => t!("chessboard-why-takes", piece = kind_as_object(kind)),
        Reason::Saves(kind) => t!("chessboard-why-saves", piece = kind_word(kind)),
        Reason::Checks => t!("chessboard-why-checks"),
        Reason::Attacks(kind) => t!("chessboard-why-attacks", piece = kind_as_object(kind)),
        Reason::Castles => t!("chessboard-why-castles"),
        Reason::Develops => t!("chessboard-why-develops"),
        Reason::TakesCentre => t!("chessboard-why-centre"),
        Reason::Runs(count) => t!("chessboard-why-runs", count = count),
        Reason::OpensFile => t!("chessboard-why-opens-file"),
        Reason::KingComesOut => t!("chessboard-why-king"),
        Reason::Defends(kind) => t!("chessboard-why-defends", piece = kind_word(kind)),
        Reason::Frees(count) => t!("chessboard-why-frees", count = count),
        Reason::Covers(count) => t!("chessboard-why-covers", count = count),
        Reason::Material(0) => t!("chessboard-why-level"),
        Reason::Material(lead @ 1..) => t!("chessboard-why-ahead", count = lead),
        Reason::Material(lead) => t!("chessboard-why-behind", count = lead.unsigned_abs()),
    }
}
