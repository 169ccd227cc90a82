//! A game being played: table → private → table, and then the result.

mod coach;
mod company;
mod end;
mod ends;
mod hint;
mod intro;
pub mod news;
mod picture;
pub mod panels;
mod players;
mod rematch;
mod result;
mod screen;
mod supply;
mod turning;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use conductor::{Control, Lift};
use engine::Viewer;
use leptos::prelude::*;
use records::saves::{Endings, open_key, practice_key};
use records::slots::Slot;

use super::deal;
use super::route::Route;
use super::saves::{self, saves};
use crate::contract::{Driver, Entry, FaceToFace, Place};
use crate::platform::{crash, page};
use crate::store::settings;
use crate::ui::screen::keyed;

/// The open match, as the parts of its screens hold it.
type Handle = StoredValue<Rc<Driver>, LocalStorage>;

thread_local! {
    static OPEN: RefCell<Weak<Driver>> = const { RefCell::new(Weak::new()) };
}

/// If a secret is showing, goes to the table and returns true: Back mustn't leave from there.
pub fn put_down_instead() -> bool {
    let Some(driver) = OPEN.with_borrow(Weak::upgrade) else { return false };
    let status = untrack(|| driver.frames.status());
    let is_lifted = status.ends.iter().flatten().any(|end| end.hand != Lift::Down);
    let is_private = (status.viewer != Viewer::Table || is_lifted) && status.outcome.is_none();
    if is_private {
        driver.frames.clone().presenter().control(Control::PutDown);
    }
    is_private
}

/// The game's open match, or its practice, which neither the history nor the company follows.
pub fn page(game: &'static Entry, is_practice: bool) -> AnyView {
    // Goes up when the save is replaced, by a rematch or by another tab.
    let opening = RwSignal::new(0);
    let reopen = move || _ = opening.try_update(|count| *count += 1);
    // The app may never come back from hiding, and its next start shouldn't need this game's code to list the match.
    let write_briefs = move || _ = (page::is_hidden() && !crash::has_happened()).then(|| saves::listed(Some(game)));
    StoredValue::new_local(page::on_visibility(write_briefs));
    keyed(move || opening.get(), move |_| open(game, is_practice, reopen))
}

/// The result of a match that another has since taken the place of.
pub fn past_result(game: &'static Entry, number: u64) -> AnyView {
    let key = Slot::Finished.key(game.meta.id, number);
    let Some(past) = saves().load(game, &key) else {
        Route::Catalog.go();
        return ().into_any();
    };
    untrack(|| result::of_past_match(game, &key, &*past.still().presenter()))
}

fn open(game: &'static Entry, is_practice: bool, reopen: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    let key = if is_practice { practice_key(game) } else { open_key(game) };
    let Some(saved) = saves().load(game, &key) else {
        (if is_practice { Route::previous() } else { Route::New(game) }).go();
        return ().into_any();
    };
    let just_dealt = deal::take_just_dealt();
    if deal::take_is_first_game() {
        return intro::screen(game, &untrack(|| saved.still().status()), Callback::new(move |()| reopen()));
    }
    let endings = StoredValue::new(Endings::of(game, &saved));
    let driver = saved.play(Place { key, just_dealt, reopen: Box::new(reopen) });
    intro::follow_shortcut();
    OPEN.set(Rc::downgrade(&driver));
    let handle = StoredValue::new_local(driver);
    if !is_practice {
        company::follow(handle);
    }
    let show_rematch = move || if is_practice { Route::Play(game).go() } else { reopen() };

    if game.face_to_face == Some(FaceToFace::HasEnds) {
        let wanted = Memo::new(|_| settings::get().face_to_face);
        let want = move |wanted| handle.get_value().frames.clone().presenter().control(Control::WantEnds(wanted));
        Effect::watch(move || wanted.get(), move |&wanted, _, _| want(wanted), false);
    }

    // A screen is laid out for its seats, for which of them are people's, and for how those sit.
    let showing = move || {
        let status = handle.get_value().frames.status();
        let people = status.setup.players.iter().filter(|player| player.bot.is_none()).count();
        let face_to_face = status.two_people.filter(|_| settings::get().face_to_face);
        let has_ends = status.ends.is_some() && face_to_face.is_some();
        status.outcome.is_none().then_some((status.viewer, status.setup.players.len(), people, face_to_face, has_ends))
    };
    keyed(showing, move |showing| {
        if !is_practice {
            endings.write_value().follow(&saves(), game, showing.is_none());
        }
        let presenter = handle.get_value().frames.clone().presenter();
        match showing {
            Some((.., true)) => untrack(|| ends::show(game, handle, presenter)),
            Some(_) => screen::show(game, handle, presenter),
            None => untrack(|| result::of_open_match(game, presenter, show_rematch)),
        }
    })
}
