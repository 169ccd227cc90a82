//! The order of the catalogue's tiles, and of what "Pick for us" proposes.

use engine::Rng;
use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::{Fit, Offer, Wishes};

/// With children, no game for older players than this is proposed.
const CHILD_AGE: u8 = 8;

/// What suits the company's size comes first, and the rest by how near it comes. With children, the games for the
/// youngest lead each of the two parts. None is hidden for them: the switch stays on for days, and a family has
/// grown-ups too.
pub fn sort(offers: &mut [Offer], wishes: Wishes) {
    offers.sort_by_key(|offer| {
        (!offer.fit.is_playable(), if wishes.children { offer.meta.age } else { 0 }, distance(offer.fit))
    });
}

/// The offers that fit, in the order to propose them: at random, but the better fit first. The games that were
/// `played` tonight are left out, unless nothing else fits.
pub fn shortlist<'a>(mut offers: Vec<Offer<'a>>, wishes: Wishes, played: &[String], seed: u64) -> Vec<Offer<'a>> {
    offers.retain(|offer| {
        offer.meets(wishes) && offer.fit.is_playable() && (!wishes.children || offer.meta.age <= CHILD_AGE)
    });
    let is_fresh = |offer: &Offer| !played.iter().any(|game| game == offer.meta.id);
    if offers.iter().any(is_fresh) {
        offers.retain(is_fresh);
    }
    offers.shuffle(&mut Rng::seed_from_u64(seed));
    offers.sort_by_key(|offer| distance(offer.fit));
    offers
}

/// A player who is missing is easier to find than it is to leave one out.
fn distance(fit: Fit) -> usize {
    match fit {
        Fit::Best => 0,
        Fit::Suits => 1,
        Fit::WithBots(_) => 2,
        Fit::Short(missing) => 1 + 2 * missing,
        Fit::Over(spare) => 2 + 2 * spare,
    }
}
