//! What a player's cards say: their role, tonight's task, and its answer.

use engine::games::office_mafia::{Deed, Role, View};
use engine::{Seat, Viewer};

use super::words::{answer, question, title};
use crate::text;
use crate::ui::avatar::Players;
use crate::ui::night::names;

/// The role card, with what its holder has learnt.
pub fn about(view: &View, players: &Players) -> Vec<String> {
    let Some(card) = view.card else { return Vec::new() };
    let mut lines = Vec::from_iter(inheritance(view));
    lines.push(t!("office-mafia-about", role = card.inherited.unwrap_or(card.role).id()));
    lines.extend(allies(view, players));
    let worth_keeping = |deed: &&Deed| deed.answer.is_some() || deed.duty == Role::Intern;
    lines.extend(view.deeds.iter().filter(worth_keeping).map(|deed| answer(deed, players)));
    lines
}

pub fn task(view: &View, players: &Players, refused: Option<Role>) -> Vec<String> {
    let number = |(number, duty): (u8, Role)| match view.asks.len() {
        1 => question(duty),
        _ => format!("{number}. {}", question(duty)),
    };
    let mut lines: Vec<String> = match (refused, view.asks.first()) {
        (Some(duty), _) => vec![question(duty), t!("office-mafia-not-them", role = duty.id())],
        (_, Some(ask)) if ask.duty == Role::Commercial => vec![question(ask.duty)],
        _ => (1..).zip(view.asks.iter().map(|ask| ask.duty)).map(number).collect(),
    };
    lines.extend(allies(view, players).or_else(|| inheritance(view)));
    lines
}

pub fn answers(view: &View, players: &Players) -> Vec<String> {
    let own = tonight(view).filter(|deed| view.viewer == Viewer::Seat(deed.by));
    let mut lines: Vec<String> = own.map(|deed| answer(deed, players)).collect();
    if lines.is_empty() {
        lines.push(t!("office-mafia-answer-nothing"));
    }
    // The task's card has no room to say how an inherited ability works.
    lines.extend(inheritance(view));
    lines.extend(view.card.and_then(|card| card.inherited).map(|role| t!("office-mafia-about", role = role.id())));
    lines
}

fn inheritance(view: &View) -> Option<String> {
    Some(t!("office-mafia-inherited", title = title(view.card?.inherited?)))
}

fn tonight(view: &View) -> impl Iterator<Item = &Deed> {
    view.deeds.iter().filter(|deed| deed.night == view.board.night())
}

/// Each with their pick tonight, if they have made it.
fn allies(view: &View, players: &Players) -> Option<String> {
    let ally = |seat: Seat| match tonight(view).find(|deed| deed.by == seat) {
        Some(deed) => format!("{} → {}", players.name(seat), names(players, deed.at)),
        None => players.name(seat),
    };
    let allies: Vec<String> = (view.card?.allies & view.board.present).iter().map(ally).collect();
    (!allies.is_empty()).then(|| t!("office-mafia-allies", names = text::listed(allies)))
}
