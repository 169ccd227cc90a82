//! What a player's cards say: their role as it stands, and tonight's answer.

use engine::kit::night::role_game::{Ask, Board, Card, Deed, Role, View};
use engine::kit::seat_set::SeatSet;
use engine::{Seat, Viewer};

use super::words::{answer, question, title};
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
        false => own!(board.setting(), "about", role = ability.id()),
    });
    if let Some(clan) = card.role.clan() {
        lines.extend((clan != Role::Maniac).then(|| partners(view, card, clan, players)));
        let don = card.don.filter(|&don| board.present.contains(don));
        lines.extend(don.map(|don| t!("town-mafia-don", name = players.name(don))));
        lines.push(goal(board, clan));
    }
    if matches!(ability, Role::Security | Role::Don | Role::Detective) {
        lines.extend([true, false].into_iter().filter_map(|answer| findings(view, ability, answer, players)));
    } else {
        let keeps = |deed: &&Deed| deed.answer.is_some() || (deed.duty == Role::Intern && card.inherited.is_none());
        lines.extend(view.deeds.iter().filter(keeps).map(|deed| answer(deed, board, players)));
    }
    lines
}

/// Everybody whose check gave this answer, in one line, since a line for each night would outgrow the card.
fn findings(view: &View, duty: Role, answer: bool, players: &Players) -> Option<String> {
    let alike = view.deeds.iter().filter(|deed| deed.answer == Some(answer));
    let checked: SeatSet = alike.flat_map(|deed| deed.at.iter()).collect();
    let found = format!("{}-{}", duty.id(), if answer { "yes" } else { "no" });
    (!checked.is_empty()).then(|| own!(duty.setting(), "findings", found = found, names = names(players, checked)))
}

/// What the viewer is about to be asked. It is on their card, so that they needn't hold each question too.
pub fn questions(view: &View, players: &Players) -> Vec<String> {
    let line = |(place, ask): (usize, &Ask)| {
        let barred = view.board.present - ask.allowed;
        match (ask.duty, view.asks[..place].iter().any(|earlier| earlier.duty == ask.duty)) {
            (Role::Commercial, false) => t!("office-mafia-question-first"),
            (Role::Commercial, true) => t!("office-mafia-question-second"),
            (_, true) => t!("night-question-else"),
            (duty, _) if duty.protects() && !barred.is_empty() => {
                t!("night-barred", question = question(duty), names = names(players, barred))
            }
            (duty, _) => question(duty),
        }
    };
    view.asks.iter().enumerate().map(line).collect()
}

pub fn answers(view: &View, players: &Players) -> Vec<String> {
    let board = &view.board;
    let line = |deed: &Deed| match view.clan_pick().filter(|_| deed.duty.is_clan()) {
        Some((_, true)) => own!(board.setting(), "answer-open", names = names(players, deed.at)),
        Some((at, false)) if at != deed.at => own!(board.setting(), "answer-outvoted", names = names(players, at)),
        _ => answer(deed, board, players),
    };
    let lines: Vec<String> = tonight(view).filter(|deed| view.viewer == Viewer::Seat(deed.by)).map(line).collect();
    if lines.is_empty() { vec![t!("night-answer-nothing")] } else { lines }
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
        false => own!(clan.setting(), "allies", names = text::listed(allies)),
        true if !view.board.clans_have_met() && view.board.members(clan) > 1 => own!(clan.setting(), "will-meet"),
        true => t!("night-no-allies"),
    }
}

fn goal(board: &Board, clan: Role) -> String {
    let other = if clan == Role::Corrupt { Role::Raider } else { Role::Corrupt };
    match (board.members(other) > 0, board.rivals) {
        (false, _) => own!(board.setting(), "goal", role = clan.id()),
        (true, false) => t!("office-mafia-goal-shared", other = other.id()),
        (true, true) => t!("office-mafia-goal-rivals", other = other.id()),
    }
}
