//! Events, refusals and hints, in words.

use engine::games::chess::{Action, Event, Ply, Proposal, Refusal};
use engine::kit::chess::Position;

use crate::ui::avatar::Players;
use crate::ui::chess::{ending_words, move_words, played_words};

pub fn tell(event: Event, later: &[Event], players: &Players) -> Option<String> {
    let name = |seat| players.name(seat);
    Some(match event {
        Event::Begun(white) => t!("chessboard-news-begun", name = name(white)),
        Event::Moved(seat, ply) => moved(&players.short_name(seat), ply)?,
        Event::Offered(seat, Proposal::Draw) => t!("chessboard-news-offered", name = name(seat)),
        // The answer says it all.
        Event::Offered(_, Proposal::Takeback) if matches!(later.first(), Some(Event::TookBack(_))) => return None,
        Event::Offered(seat, Proposal::Takeback) => t!("chess-news-asks-back", name = name(seat)),
        Event::Declined(seat, Proposal::Draw) => t!("chess-news-plays-on", name = name(seat)),
        Event::Declined(seat, Proposal::Takeback) => t!("chess-news-move-stands", name = name(seat)),
        Event::TookBack(seat) => t!("chess-news-took-back", name = name(seat)),
        Event::Over(how) => ending_words(how),
    })
}

/// "Anna: queen d1–h5. Check!"
fn moved(name: &str, Ply { kind, played, capture, check }: Ply) -> Option<String> {
    let key = if check { "chess-news-checks" } else { "chess-news-moved" };
    Some(t!(key, name = name, played = played_words(kind, played, capture)?))
}

pub fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotNow => t!("not-your-move"),
        Refusal::Impossible => t!("chessboard-no-impossible"),
        Refusal::KingInCheck => t!("chessboard-no-king-in-check"),
        Refusal::CastlingUnderAttack => t!("chess-no-castling"),
    }
}

pub fn advise(action: Action, position: &Position) -> Option<String> {
    match action {
        Action::Move(played) => Some(move_words(position.at(played.source()?)?.kind, played)),
        Action::Accept => Some(t!("chessboard-hint-draw")),
        Action::Decline => Some(t!("chess-hint-play-on")),
        Action::Claim => Some(t!("chess-hint-claim")),
        Action::Offer(_) | Action::Resign => None,
    }
}
