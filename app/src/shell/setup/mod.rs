//! Set-up, drawn from a game's `Meta`. It can be started as it opens.

pub mod draft;
pub mod options;
mod paste;
mod players;

use engine::{BadSetup, Level, Pace, Player, Preset, Setup};
use icondata_lu::LuCircleHelp;
use leptos::prelude::*;

use super::notices::AsideNews;
use super::{catalog, content, play, resume};
use crate::games::Entry;
use crate::route::Route;
use crate::store::evening;
use crate::store::roster::Roster;
use crate::ui::controls::{RoundLink, Switch};
use crate::ui::screen::{Bar, Screen};

pub fn page(game: &'static Entry) -> AnyView {
    let mut setup = draft::load(game);
    let head_count = catalog::head_count().filter(|&people| game.meta.suits(people));
    fit_preset(game, &mut setup, head_count);
    let roster = RwSignal::new(roster_for(game, &setup, head_count));
    let setup = RwSignal::new(setup);
    let problem = RwSignal::new(None::<String>);
    Effect::watch(move || roster.get(), move |roster, _, _| (roster.store(), problem.set(None)), false);
    Effect::watch(move || setup.get(), move |setup, _, _| (draft::store(game, setup), problem.set(None)), false);
    correct_filter(game, roster, setup);

    let table = move || {
        let mut table = setup.get();
        table.players = roster.get().seated;
        table
    };
    let preview = move || (game.deal)(table(), 0).ok()?.preview();
    let start = move |_| {
        let mut table = table();
        if content::shortage::stops(game, &table) {
            return;
        }
        table.series = evening::series(game, &table.players);
        table.carried = evening::carried(game, &table.players);
        match play::begin(game, table) {
            Ok(()) => Route::Play(game).go(),
            Err(bad) => problem.set(Some(explain(game, &bad))),
        }
    };

    view! {
        <Screen name="setup" class="menu setup">
            <Bar title=game.word("name") back=Route::Catalog>
                <RoundLink icon=LuCircleHelp label=t!("rules") href=Route::Rules(game).href() />
            </Bar>
            <AsideNews />
            {resume::current(game)}
            <options::Presets game setup />
            {preview}
            <players::Players game roster />
            {content::panels(game.meta.packs)}
            {(game.bring)(setup)}
            <options::Folded game setup>{game.meta.windows.then(|| pace_switch(setup))}</options::Folded>
            {resume::previous(game)}
            <footer>
                <super::notices::ScreenAdvice game setup />
                {content::shortage::in_setup(game, setup)}
                {move || problem.get().map(|problem| view! { <p class="problem" role="alert">{problem}</p> })}
                <button type="button" class="button main" data-testid="start" on:click=start>{game.word("start")}</button>
            </footer>
        </Screen>
    }
    .into_any()
}

/// A preset that is too loud for the catalogue's filter, or needs more people, gives way to one that fits.
fn fit_preset(game: &Entry, setup: &mut Setup, head_count: Option<usize>) {
    let (meta, quiet) = (&game.meta, catalog::wants_quiet());
    let fits = |preset: &Preset| !(quiet && preset.loud) && head_count.is_none_or(|people| preset.fewest <= people);
    if !meta.preset(&setup.preset).is_some_and(fits)
        && let Some(preset) = meta.presets.iter().find(|preset| fits(preset))
    {
        setup.choose(meta, preset.id);
        draft::store(game, setup);
    }
}

/// The remembered players, made to fit the game and the head count.
fn roster_for(game: &Entry, setup: &Setup, head_count: Option<usize>) -> Roster {
    let (mut roster, meta) = (Roster::load(), &game.meta);
    let fewest = meta.preset(&setup.preset).map_or(0, |preset| preset.fewest);
    roster.seated.retain(|player| player.bot.is_none_or(|level| meta.bots.contains(&level)));
    // Until the company has said anything of itself, there is no reason to think that it needs bots.
    let is_unknown =
        head_count.is_none() && roster.seated.iter().all(|player| player.name.is_empty() && player.bot.is_none());
    let filler = if meta.bots.is_empty() || is_unknown { Player::default() } else { Player::bot(Level::Plain) };
    roster.fit(head_count, fewest.max(*meta.seats.start())..=*meta.seats.end(), &filler);
    roster.store();
    roster
}

/// The filter follows what the user changes here, or it would undo that when set-up next opens.
fn correct_filter(game: &'static Entry, roster: RwSignal<Roster>, setup: RwSignal<Setup>) {
    let people = Memo::new(move |_| roster.read().seated.iter().filter(|player| player.bot.is_none()).count());
    Effect::watch(move || people.get(), |&people, _, _| catalog::recount(people), false);
    Effect::new(move || {
        if game.meta.preset(&setup.read().preset).is_some_and(|preset| preset.loud) {
            catalog::allow_noise();
        }
    });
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
