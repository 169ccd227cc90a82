//! The order of the catalogue's tiles, and of what "Pick for us" proposes.

use engine::Rng;
use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::{Fit, Offer, Wishes};

/// A game that takes longer than this is a lot to ask of people who haven't chosen it.
const LONG_MINUTES: u16 = 45;

/// What suits the company's size comes first, and the rest by how near it comes. With children, the games for the
/// youngest lead each of the two parts, and those that are too old come after both.
pub fn sort(offers: &mut [Offer], wishes: Wishes) {
    offers.sort_by_key(|offer| {
        let age = if wishes.children { offer.age() } else { 0 };
        (offer.is_too_old(wishes), !offer.fit.is_playable(), age, distance(offer.fit))
    });
}

/// The offers that fit, in the order to propose them: at random, but the better fit first, and of those that fit
/// alike the long ones last. The games that were `played` tonight are left out, unless nothing else fits.
pub fn shortlist<'a>(mut offers: Vec<Offer<'a>>, wishes: Wishes, played: &[String], seed: u64) -> Vec<Offer<'a>> {
    offers.retain(|offer| offer.meets(wishes) && offer.fit.is_playable() && !offer.is_too_old(wishes));
    let is_fresh = |offer: &Offer| !played.iter().any(|game| game == offer.meta.id);
    if offers.iter().any(is_fresh) {
        offers.retain(is_fresh);
    }
    offers.shuffle(&mut Rng::seed_from_u64(seed));
    offers.sort_by_key(|offer| (distance(offer.fit), offer.minutes > LONG_MINUTES));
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
