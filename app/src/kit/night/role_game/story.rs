//! The whole game, told at its end: the roles, every deed, and whose suspicions were right.

use engine::Seat;
use engine::kit::night::role_game::{Deed, Role, View};

use super::words::{answer, record, title};
use crate::kit::night::names;
use crate::kit::night::story::Chapters;
use crate::ui::avatar::Players;

pub fn whole(view: &View, players: &Players, headline: String) -> Chapters {
    let mut story = Chapters::default();
    story.open(t!("night-story-cast"));
    story.add(roles(view, players).into_iter().map(|line| line + "."));

    let mut story = record(&view.board, players, story, |number| night(view, number, players));
    let hostile = view.hostile();
    let right = |seat| suspicions(view).filter(|deed| deed.by == seat).map(|deed| (deed.at & hostile).len()).sum();
    let (best, times) = view.those(|role| role.clan().is_none()).leaders(right);
    story.open(t!("night-story-end"));
    story.add([headline + "."]);
    story.add((times > 0).then(|| t!("night-story-sharpest", names = names(players, best), count = times)));
    story
}

/// Who has each role, in calling order.
pub fn roles(view: &View, players: &Players) -> Vec<String> {
    let line = |alike: &[Role]| {
        t!("night-holders", title = title(alike[0]), names = names(players, view.those(|role| role == alike[0])))
    };
    view.board.cast.chunk_by(Role::eq).map(line).collect()
}

fn night(view: &View, number: u16, players: &Players) -> Vec<String> {
    let mut deeds: Vec<&Deed> =
        view.deeds.iter().filter(|deed| deed.night == number && !deed.duty.is_plain()).collect();
    deeds.sort_by_key(|deed| deed.duty);
    let told = |deed: &Deed| {
        let (role, name) = (deed.duty.id(), players.name(deed.by));
        let learnt = if deed.answer.is_some() { answer(deed, &view.board, players) } else { names(players, deed.at) };
        own!(view.board.setting(), "story-deed", role = role, name = name, names = learnt)
    };
    let mut lines: Vec<String> = deeds.iter().map(|deed| told(deed)).collect();

    let shielded = Deed::shielded(&view.deeds, number) & Deed::attacked(&view.deeds, number);
    lines.extend(shielded.only().map(|seat| own!(view.board.setting(), "story-shielded", name = players.name(seat))));

    let honest = view.those(|role| role.clan().is_none());
    for suspect in Seat::all(view.roles.len()) {
        let by = suspicions(view).filter(|deed| deed.night == number && deed.at.contains(suspect)).map(|deed| deed.by);
        let by = honest & by.collect();
        if !by.is_empty() && !honest.contains(suspect) {
            lines.push(own!(
                view.board.setting(),
                "story-suspects",
                count = by.len(),
                names = names(players, by),
                name = players.name(suspect)
            ));
        }
    }
    let wronged = honest
        & suspicions(view)
            .filter(|deed| deed.night == number && honest.contains(deed.by))
            .flat_map(|deed| deed.at.iter())
            .collect();
    lines.extend((!wronged.is_empty()).then(|| t!("night-story-wronged", names = names(players, wronged))));
    lines
}

fn suspicions(view: &View) -> impl Iterator<Item = &Deed> {
    view.deeds.iter().filter(|deed| deed.duty.is_plain())
}
