//! A person's turning points: finding them in the worker, and going to them.

use std::rc::Rc;

use engine::Seat;
use engine::review::Review;
use leptos::prelude::*;

use super::Reel;
use crate::contract::{Entry, Recording, Told};
use crate::platform::{bots, page};
use crate::shell::deal;
use crate::shell::route::Route;
use crate::shell::saves::saves;
use crate::ui::avatar::Players;

/// A turning point, as it is shown.
#[derive(Clone)]
pub struct Mark {
    /// The journal's step, and the stop that shows the position before it.
    pub at: usize,
    pub stop: usize,
    pub told: Told,
    /// After the move that was played, and after the better one.
    pub chances: [f32; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Off,
    Working,
    Failed,
    Done,
}

#[derive(Clone, Copy)]
pub struct Reviewer {
    pub game: &'static Entry,
    /// The match's fingerprint in the history.
    deal: u64,
    pub reel: Reel,
    /// Whose moves are reviewed: the last person through whose eyes the replay was seen.
    pub seat: RwSignal<Seat>,
    pub phase: RwSignal<Phase>,
    /// From 0 to 1.
    pub progress: RwSignal<f32>,
    pub marks: RwSignal<Vec<Mark>>,
    /// The mark that was last gone to. Two can share a stop, since a pass shows nothing.
    chosen: RwSignal<usize>,
    /// Counts the reviews that were begun, so that one which has been overtaken stops.
    runs: StoredValue<u32>,
    finished: StoredValue<Vec<(Seat, Vec<Mark>)>>,
    source: StoredValue<(Rc<dyn Recording>, Players), LocalStorage>,
}

impl Reviewer {
    /// `None` if the game has no review, or no person played it.
    pub fn new(
        game: &'static Entry,
        deal: u64,
        reel: Reel,
        recording: Rc<dyn Recording>,
        players: Players,
    ) -> Option<Reviewer> {
        recording.reviewing()?;
        let people: Vec<Seat> = Seat::all(players.0.len()).filter(|&seat| players.is_person(seat)).collect();
        let reviewer = Reviewer {
            game,
            deal,
            reel,
            seat: RwSignal::new(*people.first()?),
            phase: RwSignal::new(Phase::Off),
            progress: RwSignal::new(0.0),
            marks: RwSignal::default(),
            chosen: RwSignal::new(0),
            runs: StoredValue::new(0),
            finished: StoredValue::default(),
            source: StoredValue::new_local((recording, players)),
        };
        Effect::watch(
            move || reel.viewpoint.get(),
            move |viewpoint, _, _| {
                let other = viewpoint.filter(|seat| people.contains(seat) && *seat != reviewer.seat.get_untracked());
                let Some(seat) = other else { return };
                reviewer.seat.set(seat);
                if reviewer.phase.get_untracked() != Phase::Off {
                    reviewer.begin();
                }
            },
            false,
        );
        Some(reviewer)
    }

    pub fn players(self) -> Players {
        self.source.get_value().1
    }

    /// Begins the review of a screen that has just opened: `seat`'s if that is a person's, from the step `at`.
    pub fn open(self, seat: Seat, at: usize) {
        if self.players().0.get(seat.index()).is_some_and(|player| player.bot.is_none()) {
            self.seat.set(seat);
        }
        self.begin_at(at);
    }

    pub fn begin(self) {
        self.begin_at(0);
    }

    /// Reviews [`Reviewer::seat`], and then goes to the first turning point from the step `at` on, unless the replay
    /// has been moved meanwhile.
    fn begin_at(self, at: usize) {
        let (seat, stop) = (self.seat.get_untracked(), self.reel.stop.get_untracked());
        self.end();
        self.phase.set(Phase::Working);
        self.progress.set(0.0);
        self.reel.viewpoint.set(Some(seat));
        let run = self.runs.get_value();
        wasm_bindgen_futures::spawn_local(async move {
            let marks = self.find(seat, run).await;
            if self.runs.try_get_value() != Some(run) {
                return;
            }
            self.phase.set(if marks.is_some() { Phase::Done } else { Phase::Failed });
            self.marks.set(marks.unwrap_or_default());
            if self.reel.stop.get_untracked() == stop && !self.reel.is_playing.get_untracked() {
                let index = self.marks.read_untracked().iter().position(|mark| mark.at >= at);
                self.go_to(index.unwrap_or(0));
            }
        });
    }

    /// Puts the review away.
    pub fn end(self) {
        self.runs.update_value(|runs| *runs += 1);
        self.phase.set(Phase::Off);
        self.marks.set(Vec::new());
    }

    pub fn go_to(self, index: usize) {
        if let Some(stop) = self.marks.read_untracked().get(index).map(|mark| mark.stop) {
            self.chosen.set(index);
            self.reel.go_to(stop);
        }
    }

    /// The mark at the stop on show; reactive.
    pub fn here(self) -> Option<usize> {
        let (marks, stop) = (self.marks.read(), self.reel.stop.get());
        [self.chosen.get()]
            .into_iter()
            .chain(0..marks.len())
            .find(|&index| marks.get(index).is_some_and(|it| it.stop == stop))
    }

    /// Plays on from before the step `at`, as practice that is labelled with the turning point's address.
    pub fn try_again(self, at: usize) {
        let (seat, (recording, _)) = (self.seat.get_untracked(), self.source.get_value());
        let Some(reviewing) = recording.reviewing() else { return };
        let here = Route::TurningPoint(self.game, self.deal, seat, at);
        saves().store_practice(self.game, &reviewing.practice(seat, at, &here.href(), page::seed()));
        deal::reopen_as_dealt();
        // Back returns to this entry of the history, so its address has to name the turning point.
        here.go();
        Route::Practice(self.game).go();
    }

    /// `None` if the worker failed, or this run was overtaken.
    async fn find(self, seat: Seat, run: u32) -> Option<Vec<Mark>> {
        let (recording, players) = self.source.try_get_value()?;
        if let Some((_, marks)) = self.finished.get_value().into_iter().find(|(other, _)| *other == seat) {
            return Some(marks);
        }
        let reviewing = recording.reviewing()?;
        let mut review = Review::new(reviewing.decisions(seat));
        while let Some(question) = review.question() {
            review.take(&bots::ask(self.game.meta.id, &question).await?);
            self.runs.try_get_value().filter(|&runs| runs == run)?;
            self.progress.set(review.progress());
        }
        let mut marks = Vec::new();
        for point in review.turning_points() {
            let stop = recording.stops().partition_point(|&steps| steps <= point.at).saturating_sub(1);
            let (at, chances) = (point.at, point.verdict.comparison.chances);
            marks.extend(reviewing.tell(seat, &point, &players).map(|told| Mark { at, stop, told, chances }));
        }
        self.finished.write_value().push((seat, marks.clone()));
        Some(marks)
    }
}
