//! Medals for beating each level of bot: on a tile, and with a person's record in set-up, a result and the history.

use conductor::Status;
use engine::{Player, Seat};
use leptos::prelude::*;
use records::history::{BotRecord, BotRecords, Finish, History, LEVELS, Part};

use crate::contract::Entry;
use crate::platform::{page, storage};
use crate::store::roster;
use crate::text;
use crate::ui::art;
use crate::ui::avatar::{Avatar, Players};

/// Everybody's records, from the history's small record.
fn records() -> BotRecords {
    latest().against_bots()
}

fn latest() -> History {
    History::latest_with_medals(storage::shared(), page::date())
}

fn level_word(level: usize) -> String {
    t!(format!("level-{}", LEVELS[level].id()))
}

/// Reads the records once, for all the tiles of a screen.
pub fn provide_for_tiles() {
    provide_context(records());
}

/// The medals that anybody on this phone has earned in a game with bots. It is one element, which the stylesheet draws.
pub fn on_tile(game: &Entry) -> Option<AnyView> {
    if game.meta.bots.is_empty() {
        return None;
    }
    let medals = with_context(|records: &BotRecords| records.of_all(game.meta.id).medals())?;
    let earned: Vec<usize> = (0..LEVELS.len()).filter(|&level| medals[level]).collect();
    let ids = earned.iter().map(|&level| LEVELS[level].id()).collect::<Vec<_>>().join(" ");
    let label = (!earned.is_empty())
        .then(|| t!("medals-earned", levels = text::listed(earned.into_iter().map(level_word).collect())));
    Some(
        view! { <span class="medals" data-medals=ids role=label.is_some().then_some("img") aria-label=label /> }
            .into_any(),
    )
}

/// Each level's medal, with the wins and the games against it.
pub fn row(record: BotRecord) -> AnyView {
    let level = |(level, (wins, games)): (usize, (u32, u32))| {
        view! {
            <span>
                {art::picture("medals", if wins > 0 { LEVELS[level].id() } else { "none" })}
                <span>
                    <small>{level_word(level)}</small> " "
                    <b>{if games > 0 { t!("medals-score", wins = wins, games = games) } else { "–".into() }}</b>
                </span>
            </span>
        }
    };
    let levels = record.0.into_iter().enumerate().map(level).collect_view();
    view! { <span class="bot-record" data-testid="bot-record">{levels}</span> }.into_any()
}

/// While a bot is among the `players`: the record of each person who has one.
pub fn in_setup(game: &'static Entry, players: Memo<Players>) -> AnyView {
    let has_bot = Memo::new(move |_| players.read().0.iter().any(|player| player.bot.is_some()));
    let known = Memo::new(move |_| has_bot.get().then(records).filter(|all| !all.of_all(game.meta.id).is_empty()));
    let rows = move || {
        let (all, players, roster) = (known.get()?, players.get(), untrack(|| roster::stored_or(0)));
        let person = |(seat, player): (Seat, &Player)| {
            let record = Some(all.of(&roster, game.meta.id, player)).filter(|record| !record.is_empty())?;
            let face = view! { <span role="img" aria-label=players.name(seat)><Avatar player=player.clone() /></span> };
            Some(view! { <div>{face} {row(record)}</div> })
        };
        let rows: Vec<_> = Seat::all(players.0.len()).zip(&players.0).filter_map(person).collect();
        (!rows.is_empty()).then(|| view! { <div class="bot-records"><small>{t!("medals-record")}</small> {rows}</div> })
    };
    rows.into_any()
}

/// On the result of the match that has just ended: the medal, for each person whose first win at that level it is.
pub fn on_result(game: &Entry, status: &Status) -> Option<AnyView> {
    let history = latest();
    let played = history.games().iter().rfind(|played| played.game == game.meta.id)?;
    // The entry may have been deleted, and practice has none.
    let is_this_one = played.parts.iter().map(|part| &part.place).eq(&status.outcome.as_ref()?.places);
    if !is_this_one || status.setup.practice.is_some() {
        return None;
    }
    let (all, roster, players) =
        (history.against_bots(), roster::stored_or(0), Players::new(status.setup.players.clone()));
    let earned = |(seat, part): (Seat, &Part)| {
        let level = played.level_faced(part).filter(|_| part.finish == Finish::Won)?;
        (all.of(&roster, game.meta.id, &part.player).0[level].0 == 1).then_some((seat, level))
    };
    let (seats, levels): (Vec<_>, Vec<_>) = Seat::all(played.parts.len()).zip(&played.parts).filter_map(earned).unzip();
    let level = LEVELS[*levels.first()?].id();
    let line = view! {
        <p class="new-medal" data-testid="medal">
            {art::picture("medals", level)}
            <span><b>{t!("medals-new", level = level)}</b> " " <small>{t!("medals-first-win", names = players.names(&seats), level = level)}</small></span>
        </p>
    };
    Some(line.into_any())
}
