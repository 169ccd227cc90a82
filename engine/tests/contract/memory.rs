//! What forgetting or packing the start of a long history must not disturb.

use engine::{
    BadSetup, Broken, Cx, Departure, Extras, Game, Happening, Input, Leaving, Meta, Player, Rng, Seat, Setup, Viewer,
    Waiting,
};

use crate::driver::{deal, reload, viewers};

/// Whoever acts names the audience, who are told the number of the move, which comes round again.
struct Counting<const WHOLE: bool>;

impl<const WHOLE: bool> Leaving for Counting<WHOLE> {
    fn departure((): &(), _: Seat) -> Option<Departure> {
        None
    }
}

impl<const WHOLE: bool> Game for Counting<WHOLE> {
    const META: Meta = {
        let mut meta = Meta::new("counting", 2..=2);
        meta.whole_history = WHOLE;
        meta
    };
    const EXTRAS: Extras<Self> = Extras::NONE.with_leaving();

    type Options = serde_json::Value;
    type State = u32;
    type Action = Viewer;
    type Event = u32;
    type View = ();
    type Refusal = ();
    type Note = ();

    fn setup(_: &Setup, _: Self::Options, _: &mut Cx<Self>) -> Result<u32, BadSetup> {
        Ok(0)
    }

    fn waiting(_: &u32) -> Waiting {
        Waiting::on([])
    }

    fn apply(moves: &mut u32, input: Input<Viewer>, cx: &mut Cx<Self>) -> Result<(), ()> {
        let Input::Act { action: audience, .. } = input else { return Err(()) };
        *moves += 1;
        cx.emit(audience, *moves % 50);
        Ok(())
    }

    fn view(_: &u32, _: Viewer) {}

    fn actions(_: &()) -> Vec<Viewer> {
        vec![Viewer::Table]
    }

    fn check(_: &u32, _: usize) -> Result<(), Broken> {
        Ok(())
    }

    fn scramble(_: &mut u32, _: Viewer, _: &mut Rng) {}
}

const MOVES: usize = 3000;

/// Plays on, with slips, and compares the news and recaps with a list of all that has happened. Returns
/// that list and the table's history after a reload, and the size of the save.
fn play<const WHOLE: bool>() -> (Vec<u32>, Vec<u32>, usize) {
    let mut referee = deal::<Counting<WHOLE>>(&Setup::new(&Counting::<WHOLE>::META, vec![Player::default(); 2]), 0);
    let (audiences, mut all) = (viewers(&referee), Vec::new());
    let heard = |viewer: Viewer, lines: &[(Viewer, u32)]| -> Vec<u32> {
        lines.iter().filter(|(audience, _)| viewer.hears(*audience)).map(|&(_, number)| number).collect()
    };
    let mut marks = [0; 2];
    for turn in 0..MOVES {
        let (seat, audience) = (Seat((turn / 3 % 2) as u8), audiences[turn % audiences.len()]);
        let (viewer, before) = (Viewer::Seat(seat), all.len());
        let told = referee.told(viewer);
        assert_eq!(told, heard(viewer, &all).len(), "turn {turn}");
        // Every move is taken back once, so that some undo follows each shortening.
        for last_try in [false, true] {
            assert_eq!(referee.apply(Input::Act { by: viewer, action: audience }), Ok(()));
            assert!(last_try || referee.undo());
        }
        all.push((audience, (before as u32 + 1) % 50));
        marks[seat.index()] = before;
        assert_eq!(numbers(referee.told_since(viewer, told)), heard(viewer, &all[before..]), "turn {turn}");
        for (seat, mark) in Seat::all(2).zip(marks) {
            assert_eq!(numbers(referee.recap(seat)), heard(Viewer::Seat(seat), &all[mark..]), "turn {turn}");
        }
    }
    (heard(Viewer::Table, &all), numbers(reload(&referee).history(Viewer::Table)), referee.save().len())
}

fn numbers<'a>(told: impl Iterator<Item = &'a Happening<u32>>) -> Vec<u32> {
    told.filter_map(Happening::event).copied().collect()
}

#[test]
fn a_long_match_forgets_its_start_and_nothing_else() {
    let (all, kept, _) = play::<false>();
    assert!(all.ends_with(&kept) && (all.len() / 5..=all.len() / 3 + 1).contains(&kept.len()), "{}", kept.len());
}

#[test]
fn a_match_that_needs_its_whole_history_keeps_it_in_little_room() {
    let (all, kept, bytes) = play::<true>();
    assert_eq!(kept, all);
    assert!(bytes < MOVES * 10, "{bytes} bytes");
}
