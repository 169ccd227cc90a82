//! Rule 6, the suggested deal, and the options that change it.

use super::*;
use crate::{BadSetup, Referee};

/// The roles dealt, Citizens apart.
fn cast(seats: usize, changes: Changes) -> Result<Vec<Role>, BadSetup> {
    let referee = Referee::<TownMafia>::new(setup::<TownMafia>(Hosting::Pass, seats, changes), 0)?;
    Ok(referee.view(Viewer::Table).board.cast.into_iter().filter(|&role| role != Citizen).collect())
}

#[test]
fn the_suggested_deal_grows_with_the_table() {
    let suggested = [
        (5..=5, vec![Mafioso, Detective]),
        (6..=6, vec![Mafioso, Doctor, Detective]),
        (7..=7, vec![Don, Doctor, Detective]),
        (8..=8, vec![Mafioso, Maniac, Doctor, Detective]),
        (9..=9, vec![Mafioso, Mafioso, Doctor, Detective]),
        (10..=13, vec![Mafioso, Don, Doctor, Detective]),
        (14..=20, vec![Mafioso, Don, Maniac, Doctor, Detective]),
    ];
    for (sizes, roles) in suggested {
        for seats in sizes {
            assert_eq!(cast(seats, &[]).as_ref(), Ok(&roles), "{seats} players");
        }
    }
}

#[test]
fn any_special_role_can_be_switched_in_or_out() {
    for role in [Don, Maniac, Doctor, Detective] {
        assert!(cast(5, &[(role.id(), IN)]).unwrap().contains(&role), "{role:?}");
        assert!(!cast(20, &[(role.id(), OUT)]).unwrap().contains(&role), "{role:?}");
    }
}

#[test]
fn the_don_is_one_of_the_mafia() {
    assert_eq!(cast(5, &[("don", IN)]), Ok(vec![Don, Detective]));
    assert_eq!(cast(10, &[("mafia", Number(3))]), Ok(vec![Mafioso, Mafioso, Don, Doctor, Detective]));
    assert_eq!(cast(10, &[("don", OUT)]), Ok(vec![Mafioso, Mafioso, Doctor, Detective]));
}

#[test]
fn the_killers_must_be_fewer_than_the_rest_and_a_usual_maniac_gives_way() {
    assert_eq!(cast(6, &[("mafia", Number(3))]), Err(BadSetup::Misfit("too-hostile")));
    assert_eq!(cast(6, &[("mafia", Number(2)), ("maniac", IN)]), Err(BadSetup::Misfit("too-hostile")));
    assert!(!cast(14, &[("mafia", Number(6))]).unwrap().contains(&Maniac));
}

#[test]
fn the_smallest_table_has_room_for_every_special_role() {
    let all = [Don, Maniac, Doctor, Detective];
    assert_eq!(cast(5, &all.map(|role| (role.id(), IN))), Ok(all.to_vec()));
}

#[test]
fn a_save_with_the_offices_roles_is_refused() {
    let save = Town::dealt(Hosting::Pass, &[Mafioso], &[]).referee().save();
    assert!(Referee::<TownMafia>::load(&save).is_ok());
    assert!(Referee::<TownMafia>::load(&save.replace("Citizen", "Employee")).is_err());
}
