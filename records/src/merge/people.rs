//! Merging people and their companies. The same id, or else the same name, is the same person.

use engine::Player;
use engine::kit::talk::fold;

use crate::roster::{Company, LIKENESSES, Roster, is_named};

/// Whether somebody here is somebody there.
type Likeness<'a> = &'a dyn Fn(&Player, &Player) -> bool;

/// Who is here stays as it is, unless nobody here has a name yet.
pub fn merge(mut ours: Roster, theirs: &Roster) -> Roster {
    let was_anonymous = ours.is_anonymous(ours.current);
    add_people(&mut ours, theirs);
    let mut seated_there = None;
    for company in (0..theirs.companies.len()).filter(|&company| !theirs.is_anonymous(company)) {
        let members: Vec<String> = theirs.members(company).iter().filter_map(|one| ours.resolve(&one.id)).collect();
        let index = add_company(&mut ours, &theirs.companies[company].name, members);
        seated_there = Some(index).filter(|_| company == theirs.current).or(seated_there);
    }
    if let Some(company) = seated_there.filter(|_| was_anonymous && ours.is_anonymous(ours.current)) {
        ours.empty_seats();
        ours.switch(company);
    }
    ours
}

/// Afterwards each of their people's ids resolves to somebody here.
fn add_people(ours: &mut Roster, theirs: &Roster) {
    let people: Vec<&Player> = theirs.everybody().filter(|one| one.bot.is_none() || is_named(one)).collect();
    let ids = counterparts(ours, theirs, &people);
    for (person, id) in people.into_iter().zip(ids) {
        match id.and_then(|id| ours.person_mut(&id)) {
            Some(known) => {
                if !is_named(known) && is_named(person) {
                    known.name.clone_from(&person.name);
                }
                known.cant_read |= person.cant_read;
                let id = known.id.clone();
                ours.aliases.retain(|(alias, other)| *alias != person.id || *other == id);
                add_alias(ours, &person.id, id);
            }
            None => {
                let mut person = person.clone();
                person.bot = None;
                ours.aliases.retain(|(alias, _)| *alias != person.id);
                ours.bench.push(person);
            }
        }
    }
    for (alias, id) in &theirs.aliases {
        if let Some(id) = ours.resolve(id) {
            add_alias(ours, alias, id);
        }
    }
}

/// For each of their `people`, the id of the same person here, if there is one.
fn counterparts(ours: &Roster, theirs: &Roster, people: &[&Player]) -> Vec<Option<String>> {
    // An alias may have been made between two nameless people, who have since proved to be different ones.
    let leads_to = |id: &str, known: &Player, person: &Player| {
        (!is_named(known) || !is_named(person) || fold(&known.name) == fold(&person.name))
            && ours.resolve(id).is_some_and(|id| id == known.id)
    };
    let [same_name_and_picture, same_name] = LIKENESSES;
    let surest_first: [Likeness; 5] = [
        &|known, person| known.id == person.id,
        &|known, person| leads_to(&person.id, known, person),
        &|known, person| theirs.aliases.iter().any(|(alias, id)| *id == person.id && leads_to(alias, known, person)),
        &|known, person| known.bot.is_none() && same_name_and_picture(known, person),
        &|known, person| known.bot.is_none() && same_name(known, person),
    ];
    let mut ids: Vec<Option<String>> = vec![None; people.len()];
    for is_like in surest_first {
        for (index, person) in people.iter().enumerate() {
            // Each is matched once, so that two Sashas there don't become the one Sasha here.
            let fits = |known: &&Player| is_like(known, person) && !ids.iter().flatten().any(|id| *id == known.id);
            if ids[index].is_none() {
                ids[index] = ours.everybody().find(fits).map(|known| known.id.clone());
            }
        }
    }
    ids
}

fn add_alias(roster: &mut Roster, alias: &str, id: String) {
    if roster.resolve(alias).is_none() {
        roster.aliases.push((alias.into(), id));
    }
}

/// A company with a name joins its namesake. One without is added unless some company has all of its people.
fn add_company(roster: &mut Roster, name: &str, members: Vec<String>) -> usize {
    let has = |roster: &Roster, company: usize, id: &String| roster.members(company).iter().any(|one| one.id == *id);
    let is_same = |&company: &usize| match name.trim() {
        "" => members.iter().all(|id| has(roster, company, id)),
        name => fold(&roster.companies[company].name) == fold(name),
    };
    let company = (0..roster.companies.len()).find(is_same).unwrap_or(roster.companies.len());
    if company == roster.companies.len() {
        roster.companies.push(Company { name: name.into(), members: Vec::new() });
    }
    for id in members {
        if company == roster.current {
            roster.join(&id);
        } else if !has(roster, company, &id) {
            roster.companies[company].members.push(id);
        }
    }
    company
}
