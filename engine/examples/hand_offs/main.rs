//! The hand-offs and gestures that each card game takes. `docs/figures.md` has the main rows.
//!
//! ```text
//! cargo run --profile test -p engine --example hand_offs
//! ```
//!
//! Its tests hold Durak to its budget.

mod gestures;
mod simulation;

use engine::games::cheat::Cheat;
use engine::games::durak::Durak;
use engine::games::merchant::Merchant;
use engine::games::uno::Uno;
use engine::games::whist::Whist;
use engine::{Game, OptionValue, Pace, Player, Setup};

use gestures::Gestures;
use simulation::Offer::{self, Accepted, Declined};
use simulation::{Cost, Fallible, mean_cost};

fn main() -> Fallible {
    let as_it_opens = |_: &mut Setup| {};
    let quick_pace = |setup: &mut Setup| setup.pace = Pace::Quick;
    let to_500 = |setup: &mut Setup| _ = setup.options.insert("target".into(), OptionValue::Number(500));
    let quick_whist = |setup: &mut Setup| _ = setup.options.insert("quick".into(), OptionValue::ON);
    let transfer = |setup: &mut Setup| setup.choose(&Durak::META, "transfer");
    let teaching = |setup: &mut Setup| setup.choose(&Merchant::META, "teaching");

    println!("| Game | People | Pick-ups | Hand-offs | Idle | Gestures |\n|---|---|---|---|---|---|");
    report::<Durak>("Durak", &[2, 4, 6], as_it_opens, Accepted)?;
    report::<Durak>("Durak, order declined", &[2, 4, 6], as_it_opens, Declined)?;
    report::<Durak>("Durak, order declined, quick pace", &[2, 4], quick_pace, Declined)?;
    report::<Durak>("Transfer Durak", &[4, 6], transfer, Accepted)?;
    report::<Durak>("Transfer Durak, order declined", &[4, 6], transfer, Declined)?;
    report::<Uno>("Last Card", &[2, 4], as_it_opens, Accepted)?;
    report::<Uno>("Last Card, a match to 500", &[2, 4], to_500, Accepted)?;
    report::<Whist>("Knockout Whist", &[2, 4], as_it_opens, Accepted)?;
    report::<Whist>("Knockout Whist, a forced card plays itself", &[2, 4], quick_whist, Accepted)?;
    report::<Cheat>("Cheat", &[3, 4], as_it_opens, Accepted)?;
    report::<Cheat>("Quick Cheat", &[3, 4], |setup| setup.choose(&Cheat::META, "quick"), Accepted)?;
    report::<Merchant>("Merchant", &[2, 4], as_it_opens, Accepted)?;
    report::<Merchant>("Merchant, order declined", &[2, 4], as_it_opens, Declined)?;
    report::<Merchant>("Merchant, teaching game", &[2, 4], teaching, Accepted)
}

fn report<G: Gestures>(name: &str, sizes: &[usize], set_up: fn(&mut Setup), offer: Offer) -> Fallible {
    for &people in sizes {
        let mut setup = table_of::<G>(people);
        set_up(&mut setup);
        let Cost { pick_ups, hand_offs, idle, gestures } = mean_cost::<G>(&setup, offer)?;
        println!("| {name} | {people} | {pick_ups:.1} | {hand_offs:.1} | {idle:.1} | {gestures:.1} |");
    }
    Ok(())
}

fn table_of<G: Game>(people: usize) -> Setup {
    Setup::new(&G::META, vec![Player::default(); people])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn six_at_transfer_durak_take_at_most_35_hand_offs_and_120_gestures() -> Fallible {
        let mut setup = table_of::<Durak>(6);
        setup.choose(&Durak::META, "transfer");
        assert_eq!(setup.options["deck"], OptionValue::Number(36));
        let cost = mean_cost::<Durak>(&setup, Accepted)?;
        assert!(cost.hand_offs <= 35.0 && cost.gestures <= 120.0, "{cost:?}");
        Ok(())
    }

    #[test]
    fn four_at_classic_durak_take_at_most_25_hand_offs_and_far_more_without_the_order() -> Fallible {
        let setup = table_of::<Durak>(4);
        let (with, without) = (mean_cost::<Durak>(&setup, Accepted)?, mean_cost::<Durak>(&setup, Declined)?);
        assert!(with.hand_offs <= 25.0, "{with:?}");
        assert!(without.hand_offs > 1.5 * with.hand_offs, "{without:?}");
        Ok(())
    }
}
