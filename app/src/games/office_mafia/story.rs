//! The whole game, told at its end: the roles, every deed, and whose suspicions were right.

use engine::Seat;
use engine::games::office_mafia::{Deed, Role, View};
use engine::kit::seat_set::SeatSet;

use super::words::{answer, record, title};
use crate::kit::night::names;
use crate::kit::night::story::Chapters;
use crate::ui::avatar::Players;

pub fn whole(view: &View, players: &Players, headline: String) -> Chapters {
    let mut story = Chapters::default();
    story.open(t!("night-story-cast"));
    story.add(roles(view, players).into_iter().map(|line| line + "."));

    let mut story = record(&view.board, players, story, |number| night(view, number, players));
    let hostile = hostile(view);
    let right = |seat| suspicions(view).filter(|deed| deed.by == seat).map(|deed| (deed.at & hostile).len()).sum();
    let (best, times) = those(view, |role| role.clan().is_none()).leaders(right);
    story.open(t!("night-story-end"));
    story.add([headline + "."]);
    story.add((times > 0).then(|| t!("night-story-sharpest", names = names(players, best), count = times)));
    story
}

pub fn hostile(view: &View) -> SeatSet {
    those(view, |role| role.clan().is_some())
}

/// Who has each role, in calling order.
pub fn roles(view: &View, players: &Players) -> Vec<String> {
    let line = |alike: &[Role]| {
        t!(
            "office-mafia-holders",
            title = title(alike[0]),
            names = names(players, those(view, |role| role == alike[0]))
        )
    };
    view.board.cast.chunk_by(Role::eq).map(line).collect()
}

fn night(view: &View, number: u16, players: &Players) -> Vec<String> {
    let mut deeds: Vec<&Deed> =
        view.deeds.iter().filter(|deed| deed.night == number && deed.duty != Role::Employee).collect();
    deeds.sort_by_key(|deed| deed.duty);
    let told = |deed: &Deed| {
        let (role, name) = (deed.duty.id(), players.name(deed.by));
        let learnt = if deed.answer.is_some() { answer(deed, &view.board, players) } else { names(players, deed.at) };
        t!("office-mafia-story-deed", role = role, name = name, names = learnt)
    };
    let mut lines: Vec<String> = deeds.iter().map(|deed| told(deed)).collect();

    let picked = |duty| Deed::fell_on(&view.deeds, duty, number);
    let shielded = picked(Role::Hr) & (picked(Role::Corrupt) | picked(Role::Raider) | picked(Role::Director));
    lines.extend(shielded.only().map(|seat| t!("office-mafia-story-shielded", name = players.name(seat))));

    let staff = those(view, |role| role.clan().is_none());
    for suspect in Seat::all(view.roles.len()) {
        let by = suspicions(view).filter(|deed| deed.night == number && deed.at.contains(suspect)).map(|deed| deed.by);
        let by = staff & by.collect();
        if !by.is_empty() && !staff.contains(suspect) {
            lines.push(t!(
                "office-mafia-story-suspects",
                count = by.len(),
                names = names(players, by),
                name = players.name(suspect)
            ));
        }
    }
    let wronged = staff
        & suspicions(view)
            .filter(|deed| deed.night == number && staff.contains(deed.by))
            .flat_map(|deed| deed.at.iter())
            .collect();
    lines.extend((!wronged.is_empty()).then(|| t!("office-mafia-story-wronged", names = names(players, wronged))));
    lines
}

fn suspicions(view: &View) -> impl Iterator<Item = &Deed> {
    view.deeds.iter().filter(|deed| deed.duty == Role::Employee)
}

fn those(view: &View, wanted: impl Fn(Role) -> bool) -> SeatSet {
    Seat::all(view.roles.len()).filter(|seat| wanted(view.roles[seat.index()])).collect()
}
