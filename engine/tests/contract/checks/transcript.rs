//! A random game for each preset, written out, so that any change in what a seat is told shows in
//! a diff. `INSTA_UPDATE=always cargo test -p engine transcript` accepts one.

use engine::{Game, Input, Referee, Seat, Viewer};

use crate::driver::{deal, presets, seatings, seeded, step};

const NAMES: [&str; 6] = ["Anna", "Boris", "Vera", "Gleb", "Dina", "Egor"];
/// How many inputs are shown from the start of a game, and from its end.
const OPENING: usize = 30;
const ENDING: usize = 6;

pub fn each_seat_is_told_what_the_transcript_says<G: Game>() {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(crate::driver::folder::<G>().join("transcripts"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    for preset in presets::<G>() {
        let tables = seatings::<G>(&preset);
        let setup = tables.iter().find(|setup| setup.players.len() > 2).unwrap_or(&tables[0]);
        let name = format!("{}-{}", G::META.id, preset.preset);
        settings.bind(|| insta::assert_snapshot!(name.trim_end_matches('-'), transcript(deal::<G>(setup, 1))));
    }
}

fn transcript<G: Game>(mut referee: Referee<G>) -> String {
    let mut rng = seeded(1);
    let mut read = vec![0; referee.setup().players.len()];
    let mut entries = vec![format!("The game begins{}", news(&referee, &mut read))];
    while let Some(input) = step(&mut referee, &mut rng) {
        let heading = match input {
            Input::Act { by: Viewer::Seat(seat), action } => format!("{seat:?}: {action:?}"),
            Input::Act { by, action } => format!("{by:?}: {action:?}"),
            Input::Supply(items) => format!("Supply {}", serde_json::json!(items)),
            other => format!("{other:?}"),
        };
        entries.push(heading + &news(&referee, &mut read));
    }
    if let Some(skipped) = entries.len().checked_sub(OPENING + ENDING) {
        entries.splice(OPENING..OPENING + skipped, [format!("\n… {skipped} more inputs …\n")]);
    }
    entries.extend(referee.waiting().outcome().map(|outcome| format!("{outcome:?}")));
    Seat::all(NAMES.len())
        .zip(NAMES)
        .fold(entries.join("\n"), |text, (seat, name)| text.replace(&format!("{seat:?}"), name))
}

/// What the seats have been told since they last `read`: first all of them, then each alone.
fn news<G: Game>(referee: &Referee<G>, read: &mut [usize]) -> String {
    let mut told: Vec<Vec<&G::Event>> = Vec::new();
    for (seat, read) in Seat::all(read.len()).zip(read) {
        let history = referee.told_since(Viewer::Seat(seat), *read).filter_map(|happening| happening.event());
        told.push(history.collect());
        *read = referee.told(Viewer::Seat(seat));
    }
    let is_common = |event: &&&G::Event| told.iter().all(|events| events.contains(event));
    let common = told[0].iter().filter(is_common).map(|event| format!("\n    all hear {event:?}"));
    let private = Seat::all(told.len()).zip(&told).flat_map(|(seat, events)| {
        events.iter().filter(|event| !is_common(event)).map(move |event| format!("\n    {seat:?} hears {event:?}"))
    });
    common.chain(private).collect()
}
