//! What a player's cards say: their role as it stands, and tonight's answer.

use engine::games::office_mafia::{Board, Card, Deed, Role, View};
use engine::{Seat, Viewer};

use super::words::{answer, title};
use crate::kit::night::names;
use crate::text;
use crate::ui::avatar::Players;

/// The role card, with what its holder has learnt.
pub fn about(view: &View, players: &Players) -> Vec<String> {
    let Some(card) = view.card else { return Vec::new() };
    let (board, ability) = (&view.board, card.inherited.unwrap_or(card.role));
    let mut lines = Vec::from_iter(card.inherited.map(|role| t!("office-mafia-inherited", title = title(role))));
    lines.push(match card.spent {
        true => t!("office-mafia-spent", role = ability.id()),
        false => t!("office-mafia-about", role = ability.id()),
    });
    if let Some(clan) = card.role.clan() {
        lines.extend([partners(view, card, clan, players), goal(board, clan)]);
    }
    let worth_keeping = |deed: &&Deed| deed.answer.is_some() || (deed.duty == Role::Intern && card.inherited.is_none());
    lines.extend(view.deeds.iter().filter(worth_keeping).map(|deed| answer(deed, board, players)));
    lines
}

pub fn answers(view: &View, players: &Players) -> Vec<String> {
    let line = |deed: &Deed| match view.clan_pick().filter(|_| deed.duty.is_clan()) {
        Some((_, true)) => t!("office-mafia-answer-open", names = names(players, deed.at)),
        Some((at, false)) if at != deed.at => t!("office-mafia-answer-outvoted", names = names(players, at)),
        _ => answer(deed, &view.board, players),
    };
    let lines: Vec<String> = tonight(view).filter(|deed| view.viewer == Viewer::Seat(deed.by)).map(line).collect();
    if lines.is_empty() { vec![t!("office-mafia-answer-nothing")] } else { lines }
}

fn tonight(view: &View) -> impl Iterator<Item = &Deed> {
    view.deeds.iter().filter(|deed| deed.night == view.board.night())
}

/// The viewer's partners in the clan, each with their pick tonight if they have made it.
fn partners(view: &View, card: Card, clan: Role, players: &Players) -> String {
    let ally = |seat: Seat| match tonight(view).find(|deed| deed.by == seat && deed.duty == clan) {
        Some(deed) => format!("{} → {}", players.name(seat), names(players, deed.at)),
        None => players.name(seat),
    };
    let allies: Vec<String> = (card.allies & view.board.present).iter().map(ally).collect();
    match allies.is_empty() {
        false => t!("office-mafia-allies", names = text::listed(allies)),
        true if view.board.members(clan) > 1 => t!("office-mafia-will-meet"),
        true => t!("office-mafia-no-allies"),
    }
}

fn goal(board: &Board, clan: Role) -> String {
    let other = if clan == Role::Corrupt { Role::Raider } else { Role::Corrupt };
    match (board.members(other) > 0, board.rivals) {
        (false, _) => t!("office-mafia-goal"),
        (true, false) => t!("office-mafia-goal-shared", other = other.id()),
        (true, true) => t!("office-mafia-goal-rivals", other = other.id()),
    }
}
