//! The whole game, told at its end: the roles, every shot, and whose suspicions were right.

use engine::Seat;
use engine::games::mafia::{Event, Shot, View};
use engine::kit::seat_set::SeatSet;

use super::words::{in_order, side, tell};
use crate::kit::night::names;
use crate::kit::night::story::Chapters;
use crate::ui::avatar::Players;

pub fn whole(view: &View, players: &Players, headline: String) -> Chapters {
    let writer = StoryWriter { view, players, mafia: view.mafia.unwrap_or_default() };
    let mut story = Chapters::default();
    story.open(t!("night-story-cast"));
    story.add([t!("mafia-story-cast", count = writer.mafia.len(), names = names(players, writer.mafia))]);

    let mut volley = 0;
    for (index, &event) in view.board.record.iter().enumerate() {
        match event {
            Event::Night(1) => {
                story.open(t!("night-night", number = 1));
                story.add(writer.orders());
            }
            Event::Night(number) => {
                volley += 1;
                story.open(t!("night-night", number = number));
                story.add(writer.night(volley));
            }
            Event::Morning(number) => {
                story.open(t!("night-day", number = number));
                let death = matches!(view.board.record.get(index + 1), Some(Event::Killed(_) | Event::Struck(_)));
                story.add((number > 1 && !death).then(|| t!("mafia-morning-calm")));
            }
            Event::Eclipse { volley: number } => {
                volley = number.into();
                story.add(writer.eclipse(volley));
            }
            _ => story.add(writer.event(event)),
        }
    }
    story.open(t!("night-story-end"));
    story.add([format!("{headline}.")].into_iter().chain(writer.sharpest()));
    story
}

struct StoryWriter<'a> {
    view: &'a View,
    players: &'a Players,
    mafia: SeatSet,
}

impl StoryWriter<'_> {
    fn event(&self, event: Event) -> Option<String> {
        let (name, role) = (|seat| self.players.name(seat), |seat| side(self.mafia.contains(seat)));
        Some(match event {
            Event::Killed(seat) => t!("mafia-story-killed", name = name(seat), side = role(seat)),
            Event::Executed(seat) => t!("mafia-story-executed", name = name(seat), side = role(seat)),
            Event::Eclipsed(seat) => t!("mafia-story-eclipsed", name = name(seat), side = role(seat)),
            Event::Struck(seat) => t!("mafia-story-struck", name = name(seat), side = role(seat)),
            Event::Spared(seat) => t!("mafia-story-spared", name = name(seat), side = role(seat)),
            Event::Will { by, about } => {
                t!("mafia-story-will", name = name(by), about = name(about), side = role(about))
            }
            Event::Shots(_) | Event::Unmasked { .. } => return None,
            _ => format!("{}.", tell(event, self.players)?),
        })
    }

    /// The plan, and who had a mafioso among their first three suspects.
    fn orders(&self) -> Vec<String> {
        let plan = self.view.plan.map(|plan| t!("mafia-story-plan", names = in_order(self.players, &plan)));
        let suspected = |suspect: Seat| {
            let orders = self.view.orders.iter().filter(|(_, names)| names.contains(&suspect));
            let by = orders.map(|&(by, _)| by).collect::<SeatSet>() - self.mafia;
            (!by.is_empty()).then(|| self.suspicion(suspect, by))
        };
        plan.into_iter().chain(self.mafia.iter().filter_map(suspected)).collect()
    }

    fn suspicion(&self, suspect: Seat, by: SeatSet) -> String {
        let (name, role) = (self.players.name(suspect), side(self.mafia.contains(suspect)));
        t!("mafia-story-suspects", count = by.len(), names = names(self.players, by), name = name, side = role)
    }

    fn night(&self, volley: usize) -> Vec<String> {
        let fired = |shot: &Shot| {
            let (name, at) = (self.players.name(shot.by), names(self.players, shot.at));
            match self.mafia.contains(shot.by) {
                false => t!("mafia-story-honest-shot", name = name, at = at),
                true if shot.at.len() > 1 => t!("mafia-story-second-shot", name = name, at = at),
                true => t!("mafia-story-shot", name = name, at = at),
            }
        };
        let mut lines: Vec<String> = self.shots(volley).filter(|shot| !shot.blank).map(fired).collect();
        if lines.is_empty() {
            lines.push(t!("mafia-story-no-shots"));
        }
        lines.extend(self.by_target(volley, true).map(|(suspect, by)| self.suspicion(suspect, by)));
        lines
    }

    fn eclipse(&self, volley: usize) -> Vec<String> {
        let fired = |(target, by): (Seat, SeatSet)| {
            t!(
                "mafia-story-volley",
                count = by.len(),
                names = names(self.players, by),
                name = self.players.name(target)
            )
        };
        [t!("mafia-story-eclipse")].into_iter().chain(self.by_target(volley, false).map(fired)).collect()
    }

    /// Whoever suspected the mafia most often.
    fn sharpest(&self) -> Option<String> {
        let right = |seat| {
            self.view.shots.iter().filter(|shot| shot.by == seat && shot.blank && self.mafia.covers(shot.at)).count()
        };
        let (best, times) = self.view.board.everybody().leaders(right);
        (times > 0).then(|| t!("night-story-sharpest", names = names(self.players, best), count = times))
    }

    /// Each player who was named, and by whom.
    fn by_target(&self, volley: usize, blank: bool) -> impl Iterator<Item = (Seat, SeatSet)> {
        let by = move |target| {
            self.shots(volley)
                .filter(|shot| shot.blank == blank && shot.at.contains(target))
                .map(|shot| shot.by)
                .collect()
        };
        self.view
            .board
            .everybody()
            .iter()
            .map(move |target| (target, by(target)))
            .filter(|(_, by): &(Seat, SeatSet)| !by.is_empty())
    }

    fn shots(&self, volley: usize) -> impl Iterator<Item = &Shot> {
        self.view.shots.iter().filter(move |shot| usize::from(shot.volley) == volley)
    }
}
