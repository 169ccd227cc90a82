//! The titles of an evening or a trip, and each person's records, from the games' highlights.

use engine::{Best, Highlight, HighlightKind, Player};

use super::{Finish, Played};
use crate::roster::Roster;

/// A podium has room for this many titles.
const MOST_AWARDS: usize = 5;
/// A title that more people share says nothing of any of them.
const MOST_HOLDERS: usize = 4;

/// A title, and who has earned it.
#[derive(Clone, Debug, PartialEq)]
pub struct Award {
    /// The game's id.
    pub game: String,
    /// What earned it. Its seats are those of its own match.
    pub highlight: Highlight,
    /// Those who are level share it.
    pub holders: Vec<Player>,
    /// For a title that goes by [how often](Best::Often), after several matches: in how many, and out of how many.
    pub times: Option<(usize, usize)>,
}

/// The titles that these games earn; `kinds` has each game's. Every game's best title comes before any game's
/// second, and one for somebody who has none yet before another for somebody who has.
pub fn awards(roster: &Roster, games: &[Played], kinds: &dyn Fn(&str) -> &'static [HighlightKind]) -> Vec<Award> {
    let mut ids: Vec<&str> = Vec::new();
    for played in games {
        if !ids.contains(&played.game.as_str()) {
            ids.push(&played.game);
        }
    }
    let mut earned = Vec::new();
    for rank in 0..ids.iter().map(|id| kinds(id).len()).max().unwrap_or(0) {
        earned.extend(ids.iter().filter_map(|id| award(roster, games, id, *kinds(id).get(rank)?)));
    }
    let mut chosen: Vec<Award> = Vec::new();
    while chosen.len() < MOST_AWARDS && !earned.is_empty() {
        let is_new = |person: &Player| !chosen.iter().any(|award| award.holders.contains(person));
        let next = earned.iter().position(|award| award.holders.iter().any(is_new)).unwrap_or(0);
        chosen.push(earned.remove(next));
    }
    chosen
}

/// A person's own record at a game: their best highlight of the first of its `kinds` that is measured and that they have.
pub fn personal_best<'a>(
    roster: &Roster,
    games: &'a [Played],
    game: &str,
    kinds: &[HighlightKind],
    person: &str,
) -> Option<&'a Highlight> {
    kinds.iter().filter(|kind| kind.best != Best::Often).find_map(|&kind| {
        let own = deeds(roster, games, game, kind).into_iter().filter(|(doer, _)| doer.id == person);
        own.map(|(_, highlight)| highlight).min_by_key(|highlight| -measure(kind, highlight))
    })
}

/// The better the highlight, the greater this is.
fn measure(kind: HighlightKind, highlight: &Highlight) -> i64 {
    i64::from(highlight.number) * if kind.best == Best::Least { -1 } else { 1 }
}

/// Each highlight of one kind, once for each person that it names.
fn deeds<'a>(roster: &Roster, games: &'a [Played], game: &str, kind: HighlightKind) -> Vec<(Player, &'a Highlight)> {
    let mut deeds = Vec::new();
    for played in games.iter().filter(|played| played.game == game) {
        let Some(highlight) = played.highlights.iter().find(|highlight| highlight.kind == kind.id) else { continue };
        let people = played.people(roster);
        // What a bot did is nobody's title, whoever's seat it had.
        let own = highlight.seats.iter().filter(|seat| played.parts[seat.index()].finish != Finish::Left);
        deeds.extend(own.filter_map(|seat| Some((people[seat.index()].clone()?, highlight))));
    }
    deeds
}

fn award(roster: &Roster, games: &[Played], game: &str, kind: HighlightKind) -> Option<Award> {
    let (deeds, matches) =
        (deeds(roster, games, game, kind), games.iter().filter(|played| played.game == game).count());
    let times = |person: &Player| deeds.iter().filter(|(other, _)| other.id == person.id).count();
    let merit = |(person, highlight): &(Player, &Highlight)| match kind.best {
        Best::Often => times(person) as i64,
        Best::Most | Best::Least => measure(kind, highlight),
    };
    let best = deeds.iter().min_by_key(|deed| -merit(deed))?;
    let mut holders: Vec<Player> = Vec::new();
    // A title that quotes a word stays with whoever got there first.
    for (person, _) in deeds.iter().filter(|deed| merit(deed) == merit(best) && deed.1.word == best.1.word) {
        if !holders.iter().any(|holder| holder.id == person.id) {
            holders.push(person.clone());
        }
    }
    let times = (kind.best == Best::Often && matches > 1).then(|| (times(&best.0), matches));
    (holders.len() <= MOST_HOLDERS).then(|| Award { game: game.into(), highlight: best.1.clone(), holders, times })
}
