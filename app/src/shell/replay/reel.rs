//! Where a replay stands, and through whose eyes it is seen.

use std::rc::Rc;

use engine::Seat;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::contract::{Recording, Scene};
use crate::platform::page;

/// How long each stop stays while the replay plays itself.
const STOP_MS: u32 = 1000;

#[derive(Clone, Copy)]
pub struct Reel {
    /// The stop on show, from 0 to `last`.
    pub stop: RwSignal<usize>,
    pub last: usize,
    /// With `None`, everything is open.
    pub viewpoint: RwSignal<Option<Seat>>,
    pub is_playing: RwSignal<bool>,
    scene: RwSignal<Rc<Scene>, LocalStorage>,
}

impl Reel {
    /// It starts at the deal.
    pub fn new(recording: Rc<dyn Recording>, viewpoint: Option<Seat>) -> Reel {
        let reel = Reel {
            stop: RwSignal::new(0),
            last: recording.stops().len().saturating_sub(1),
            viewpoint: RwSignal::new(viewpoint),
            is_playing: RwSignal::new(false),
            scene: RwSignal::new_local(Rc::new(recording.show(0, viewpoint, false))),
        };
        Effect::watch(
            move || (reel.stop.get(), reel.viewpoint.get()),
            move |&(stop, seat), before, _| {
                let is_next = before.is_some_and(|&(before, _)| before + 1 == stop);
                reel.scene.set(Rc::new(recording.show(stop, seat, is_next)));
            },
            false,
        );
        let timer = StoredValue::new_local(None::<Timeout>);
        Effect::new(move || {
            let (stop, is_playing) = (reel.stop.get(), reel.is_playing.get());
            if is_playing && stop == reel.last {
                reel.is_playing.set(false);
            }
            let go_on = move || _ = reel.stop.try_set(stop + 1);
            timer.set_value((is_playing && stop < reel.last).then(|| Timeout::new(STOP_MS, go_on)));
        });
        // Behind a lock screen or another app, it would play on to the end with nobody watching.
        StoredValue::new_local(page::on_visibility(move || _ = reel.is_playing.try_set(false)));
        reel
    }

    /// Reactive.
    pub fn scene(self) -> Rc<Scene> {
        self.scene.get()
    }

    /// Goes to a stop, and stays there.
    pub fn go_to(self, stop: usize) {
        self.is_playing.set(false);
        self.stop.set(stop.min(self.last));
    }

    /// Plays or pauses. From the end it starts again.
    pub fn toggle(self) {
        if self.stop.get_untracked() == self.last {
            self.stop.set(0);
        }
        self.is_playing.update(|is_playing| *is_playing ^= true);
    }
}
