//! Why a hint's move is good.

use engine::games::kriegspiel::Reason;

use crate::ui::chess::kind_word;

pub fn why(reason: Reason) -> String {
    match reason {
        Reason::TakesBack => t!("kriegspiel-why-takes-back"),
        Reason::InCheck => t!("kriegspiel-why-in-check"),
        Reason::PawnCanTake => t!("kriegspiel-why-pawn-can-take"),
        Reason::Probes => t!("kriegspiel-why-probes"),
        Reason::Promotes => t!("kriegspiel-why-promotes"),
        Reason::Castles => t!("chessboard-why-castles"),
        Reason::Runs(count) => t!("kriegspiel-why-runs", count = count),
        Reason::Guarded(kind) => t!("kriegspiel-why-guarded", piece = kind_word(kind)),
        Reason::Reaches(count) => t!("kriegspiel-why-reaches", count = count),
        Reason::Asks => t!("kriegspiel-why-asks"),
        Reason::Men(count) => t!("kriegspiel-why-men", count = count),
    }
}
