//! Events and refusals, in words.

use engine::games::swedish_chess::{Action, Ending, Event, Refusal, Side, View};
use engine::kit::chess::{Kind, Origin};

use crate::ui::avatar::Players;
use crate::ui::chess::{kind_word, move_words};

pub fn board(side: Side) -> String {
    t!("swedish-chess-board", letter = format!("{side:?}"))
}

pub fn tell(event: &Event, players: &Players) -> String {
    let (seat, kind, played, took, stole, check) = match *event {
        Event::Moved { seat, kind, played, took, stole, check } => (seat, kind, played, took, stole, check),
        Event::Begun => return t!("swedish-chess-news-begun"),
        Event::Waits(seat) => return t!("swedish-chess-news-waits", name = players.name(seat)),
        Event::Offered(seat) => return t!("chessboard-news-offered", name = players.name(seat)),
        Event::Over(how) => return ending(how, players),
    };
    let (name, piece, to) = (players.name(seat), kind_word(played.promotion.unwrap_or(kind)), played.to.to_string());
    let line = match played.from {
        Origin::Reserve(_) => t!("swedish-chess-news-drop", name = name, piece = piece, to = to),
        _ if stole.is_some() => t!("swedish-chess-news-theft", name = name, piece = piece, to = to),
        _ if played.promotion.is_some() => t!("swedish-chess-news-promotion", name = name, piece = piece, to = to),
        Origin::Square(from) if kind == Kind::King && from.distance(played.to) == 2 => {
            t!("swedish-chess-news-castles", name = name)
        }
        Origin::Square(from) => {
            t!("swedish-chess-news-step", name = name, piece = piece, from = from.to_string(), to = to)
        }
    };
    let more = [
        took.map(|kind| t!("swedish-chess-news-took", piece = kind_word(kind))),
        check.then(|| t!("swedish-chess-news-check")),
    ];
    more.into_iter().flatten().fold(line, |line, more| format!("{line}. {more}"))
}

pub fn ending(ending: Ending, players: &Players) -> String {
    match ending {
        Ending::Mate(seat) => t!("swedish-chess-end-mate", name = players.name(seat)),
        Ending::Resigned(seat) => t!("swedish-chess-end-resigned", name = players.name(seat)),
        Ending::Flag(seat) => t!("swedish-chess-end-flag", name = players.name(seat)),
        Ending::StuckInCheck(seat) => t!("swedish-chess-end-stuck-in-check", name = players.name(seat)),
        Ending::Stuck => t!("swedish-chess-end-stuck"),
        Ending::Repetition => t!("chessboard-end-repetition"),
        Ending::Agreed => t!("chessboard-end-agreed"),
    }
}

pub fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotNow => t!("not-your-move"),
        Refusal::Impossible => t!("chessboard-no-impossible"),
        Refusal::KingInCheck => t!("chessboard-no-king-in-check"),
        Refusal::Occupied => t!("swedish-chess-no-occupied"),
        Refusal::PawnOnBackRank => t!("swedish-chess-no-back-rank"),
        Refusal::MatingDrop => t!("swedish-chess-no-mating-drop"),
        Refusal::NothingToSteal => t!("swedish-chess-no-nothing-to-steal"),
        Refusal::NotLoot => t!("swedish-chess-no-not-loot"),
        Refusal::Uncovers => t!("swedish-chess-no-uncovers"),
    }
}

pub fn advise(action: Action, view: &View) -> Option<String> {
    let (boards, side) = (&view.table.boards, Side::of(view.seat?));
    Some(match action {
        Action::Move(played) => match played.from {
            Origin::Square(from) => move_words(boards[side].at(from)?.kind, played),
            Origin::Reserve(kind) => move_words(kind, played),
        },
        Action::Steal(played, loot) => {
            let (step, piece) = (move_words(Kind::Pawn, played), kind_word(boards[!side].at(loot)?.kind));
            t!("swedish-chess-hint-theft", step = step, piece = piece, from = loot.to_string())
        }
        Action::Draw => t!("chessboard-hint-draw"),
        Action::Resign => return None,
    })
}
