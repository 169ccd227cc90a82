//! The history's facts, in the language of the moment.

use engine::{Highlight, Player, Seat};
use records::history::{Award, Figures, Finish, Played, Standing};

use crate::contract::{Entry, registry};
use crate::platform::page;
use crate::text;
use crate::ui::avatar::Players;

/// More names than this are counted instead.
const MOST_NAMES: usize = 3;

/// `None` for a game that only a later release has.
pub fn game(id: &str) -> Option<&'static Entry> {
    registry::all().iter().find(|game| game.meta.id == id)
}

/// "Evening of 30 December", or for several `evenings` a trip and its days.
pub fn title(games: &[Played], evenings: usize) -> String {
    let day = |played: Option<&Played>| page::day(played.map_or(0, Played::began), &t!("history-locale"));
    match (day(games.first()), day(games.last())) {
        (day, _) if evenings <= 1 => t!("history-evening", day = day),
        (from, to) if from == to => t!("history-trip", days = from),
        (from, to) => match (from.split_once(' '), to.split_once(' ')) {
            (Some((first, month)), Some((_, same))) if month == same => {
                t!("history-trip", days = format!("{first}–{to}"))
            }
            _ => t!("history-trip", days = format!("{from} – {to}")),
        },
    }
}

/// "5 games · 2 h 10 min", or "12 games · 3 evenings".
pub fn extent(games: &[Played], evenings: usize) -> String {
    let length = games.first().zip(games.last()).map_or(0, |(first, last)| last.id.at - first.began());
    let (count, minutes) = (t!("history-games", count = games.len()), (length / 60_000).max(1));
    match evenings {
        0 | 1 => format!("{count} · {}", t!("history-length", hours = minutes / 60, minutes = minutes % 60)),
        _ => format!("{count} · {}", t!("history-evenings", count = evenings)),
    }
}

/// The people of these standings, with names that tell them apart. A seat here is a position in the standings.
pub fn players(standings: &[Standing]) -> Players {
    Players::new(standings.iter().map(|standing| standing.player.clone()).collect())
}

/// The positions of those who share a place.
pub fn placed(standings: &[Standing], place: usize) -> Vec<Seat> {
    Seat::all(standings.len()).filter(|seat| standings[seat.index()].place == place).collect()
}

/// Those in first place, unless all are level. Somebody who has played alone needs a win.
pub fn leaders(standings: &[Standing]) -> Vec<Seat> {
    let has_won_alone = matches!(standings, [only] if only.figures.wins > 0);
    Some(placed(standings, 1)).filter(|first| first.len() < standings.len() || has_won_alone).unwrap_or_default()
}

/// "Dasha: 2 wins", where only bots have played against her.
fn alone(standings: &[Standing]) -> Option<String> {
    let [only] = standings else { return None };
    Some(format!("{}: {}", players(standings).name(Seat(0)), wins_or_games(&only.figures)))
}

/// "2 wins"; or "5 games", for somebody who has none.
pub fn wins_or_games(figures: &Figures) -> String {
    match figures.wins {
        0 => t!("history-games", count = figures.games),
        count => t!("history-wins", count = count),
    }
}

/// How games are scored, and how a tie is broken if one has been.
pub fn rule(standings: &[Standing]) -> String {
    match standings.windows(2).any(|pair| pair[0].points == pair[1].points && pair[0].place != pair[1].place) {
        true => format!("{} {}", t!("history-rule"), t!("history-tie")),
        false => t!("history-rule"),
    }
}

/// "Dasha leads, then Boris".
pub fn lead(standings: &[Standing]) -> String {
    let (players, leaders) = (players(standings), leaders(standings));
    match (&leaders[..], &placed(standings, 2)[..]) {
        ([first], [second]) => t!("history-leads-then", name = players.name(*first), next = players.name(*second)),
        _ => alone(standings).unwrap_or(t!("history-lead", count = leaders.len(), names = names(&players, &leaders))),
    }
}

/// "Dasha wins".
pub fn winners(standings: &[Standing]) -> String {
    let leaders = leaders(standings);
    alone(standings).unwrap_or(t!(
        "result-winners",
        count = leaders.len(),
        names = names(&players(standings), &leaders)
    ))
}

/// Who won a game; where nobody did, who played.
pub fn outcome(played: &Played, players: &Players) -> String {
    let seats = Seat::all(played.parts.len());
    let winners: Vec<Seat> = seats.clone().filter(|seat| played.parts[seat.index()].finish == Finish::Won).collect();
    match winners.len() {
        0 => t!("history-played-by", names = names(players, &seats.collect::<Vec<_>>())),
        count => t!("result-winners", count = count, names = names(players, &winners)),
    }
}

/// A game's line worth remembering, if it has one: "Boris: the fool, with 5 cards in hand".
pub fn line(played: &Played, players: &Players) -> Option<String> {
    let worded = |highlight: &Highlight| {
        Some(format!("{}: {}", names(players, &highlight.seats), deed(&played.game, highlight)?))
    };
    played.highlights.iter().find_map(worded)
}

/// A title with its holders, and what earned it. `players` has everybody in the standings.
pub fn award(award: &Award, players: &Players) -> (String, String) {
    let holds = |player: &Player| award.holders.iter().any(|holder| holder.id == player.id);
    let holders: Vec<Seat> = Seat::all(players.0.len()).filter(|&seat| holds(&players.get(seat))).collect();
    let title = t!(format!("{}-award-{}", award.game, award.highlight.kind));
    let note = match award.times {
        Some((count, games)) => t!("history-times", count = count, games = games),
        None => deed(&award.game, &award.highlight).unwrap_or_default(),
    };
    (format!("{title}: {}", players.names(&holders)), note)
}

/// `None` for a kind that only a later release has.
pub fn deed(game: &str, highlight: &Highlight) -> Option<String> {
    let key = format!("{game}-highlight-{}", highlight.kind);
    text::has(&key).then(|| t!(key, number = highlight.number, word = &highlight.word))
}

/// "Anna, Boris and 5 more".
pub fn names(players: &Players, seats: &[Seat]) -> String {
    if seats.len() <= MOST_NAMES {
        return players.names(seats);
    }
    let (named, others) = seats.split_at(MOST_NAMES - 1);
    let named = named.iter().map(|&seat| players.name(seat));
    text::listed(named.chain([t!("history-others", count = others.len())]).collect())
}
