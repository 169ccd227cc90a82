//! Set-up, drawn from a game's `Meta`. It can be started as it opens.

mod companies;
mod fit;
mod options;
mod paste;
mod people;
mod players;
mod readers;
mod seat;
mod seating;
mod suggestions;
mod ways;

use engine::{BadSetup, Pace, Setup};
use icondata_lu::LuCircleHelp;
use leptos::prelude::*;
use records::choosing::{self, SHORT_MINUTES};

use super::notices::QuarantineNews;
use super::{catalog, content, deal, offers, resume};
use crate::contract::Entry;
use crate::shell::route::Route;
use crate::store::settings;
use crate::ui::controls::{RoundLink, Switch};
use crate::ui::screen::{Bar, Screen, after_paint};
use seating::Seating;

/// See [`content::panels`].
type Panels = fn(&'static Entry, RwSignal<Setup>, AnyView) -> Option<AnyView>;

pub fn page(game: &'static Entry, panels: Panels) -> AnyView {
    let setup = offers::setup(game, catalog::wishes());
    let seating = Seating::new(game, &setup);
    let setup = RwSignal::new(setup);
    let problem = RwSignal::new(None::<String>);
    Effect::watch(move || seating.table.track(), move |_, _, _| problem.set(None), false);
    let is_by_switch = follow_children(game, setup);
    let changed = move |setup: &Setup| {
        if !is_by_switch.get_value() {
            keep_choice(seating, setup);
        }
        is_by_switch.set_value(false);
        problem.set(None);
    };
    Effect::watch(move || setup.get(), move |setup, _, _| changed(setup), false);
    follow_preset(seating, setup);

    let table = move || {
        let mut table = setup.get();
        table.players = seating.table.get().seats;
        table
    };
    let preview = move || (game.code().deal)(table(), 0).ok()?.preview();
    let under_players = move || {
        view! {
            {preview}
            {panels(game, setup, readers::at_table(seating))}
            {game.code().bring.map(|bring| bring(setup))}
            <options::Folded game setup>{game.has_windows.then(|| pace_switch(setup))}</options::Folded>
        }
        .into_any()
    };
    let start = move |_| {
        let table = table();
        if content::shortage::stops(game, &table) {
            return;
        }
        seating.settle();
        match deal::begin(game, table) {
            Ok(()) => {
                Seating::forget_edits();
                offers::note_dealt(game, &setup.read_untracked());
                Route::Play(game).go();
            }
            Err(bad) => problem.set(Some(explain(game, &bad))),
        }
    };

    view! {
        <Screen name="setup" class="menu setup" styles=game.meta.id>
            <Bar title=game.word("name") back=Route::Catalog.href()>
                <RoundLink icon=LuCircleHelp label=t!("rules") href=Route::Rules(game).href() />
            </Bar>
            <QuarantineNews />
            {resume::row(Some(game), |_| {})}
            {ways::introduction(seating, setup)}
            {ways::presets(game, setup)}
            {suggestions::show(seating, setup)}
            <players::Players seating setup />
            {after_paint(under_players)}
            <footer>
                <super::face_to_face::FaceToFaceSwitch game two_people=Signal::derive(move || seating.table.read().people() == 2) />
                <super::notices::ScreenAdvice game setup />
                {content::shortage::in_setup(game, setup)}
                {move || problem.get().map(|problem| view! { <p class="problem" role="alert">{problem}</p> })}
                <button type="button" class="button main" data-testid="start" on:click=start>
                    {game.word("start")}
                    {move || fit::difference(seating).map(|words| view! { " " <small>{words}</small> })}
                </button>
            </footer>
        </Screen>
    }
    .into_any()
}

/// Stores what the players chose. A filter that it goes against is lifted, or it would undo the choice.
fn keep_choice(Seating { game, roster, table }: Seating, setup: &Setup) {
    offers::keep(game, setup, &roster.with_untracked(|roster| roster.members(roster.current)));
    if game.meta.preset(&setup.preset).is_some_and(|preset| preset.loud) {
        catalog::allow_noise();
    }
    let seats = table.read_untracked().seats.len().max(seating::fewest(game, setup));
    if choosing::minutes(&game.meta, setup, seats) > SHORT_MINUTES {
        catalog::allow_time();
    }
}

/// Opens a game's set-up with these people sitting out.
pub fn open_without(game: &'static Entry, ids: Vec<String>) {
    seating::leave_out(ids);
    Route::New(game).go();
}

/// The game's length follows the With children switch. Returns a flag that marks such a change, which is nobody's choice.
fn follow_children(game: &'static Entry, setup: RwSignal<Setup>) -> StoredValue<bool> {
    let (children, is_by_switch) = (Memo::new(|_| settings::get().children), StoredValue::new(false));
    let follow = move || {
        let (offered, shown) = (offers::setup(game, catalog::wishes()), setup.get_untracked());
        if let Some(changed) = choosing::with_length_of(&game.meta, &shown, &offered) {
            is_by_switch.set_value(true);
            setup.set(changed);
        }
    };
    Effect::watch(move || children.get(), move |_, _, _| untrack(follow), false);
    is_by_switch
}

/// The table gets the seats that the preset needs.
fn follow_preset(Seating { game, table, .. }: Seating, setup: RwSignal<Setup>) {
    let fewest = Memo::new(move |_| seating::fewest(game, &setup.read()));
    Effect::watch(move || fewest.get(), move |&fewest, _, _| table.write().need(fewest), false);
}

fn pace_switch(setup: RwSignal<Setup>) -> impl IntoView {
    view! {
        <Switch
            label=t!("pace-quick")
            hint=t!("pace-quick-hint")
            on=Signal::derive(move || setup.read().pace == Pace::Quick)
            on_change=move |on: bool| setup.write().pace = if on { Pace::Quick } else { Pace::Discreet }
        />
    }
}

fn explain(game: &Entry, bad: &BadSetup) -> String {
    match bad {
        BadSetup::Seats if game.meta.seats.start() == game.meta.seats.end() => {
            t!("setup-seats-exactly", count = *game.meta.seats.end())
        }
        BadSetup::Seats => t!("setup-seats", fewest = *game.meta.seats.start(), most = *game.meta.seats.end()),
        BadSetup::Misfit(reason) => game.word(reason),
        _ => t!("setup-unknown"),
    }
}
