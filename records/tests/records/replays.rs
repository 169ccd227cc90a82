//! Journals in storage: the history finds them, the latest 20 stay, and they give way to what has a higher claim.

use engine::games::durak::Durak;
use engine::{Game, Input, Referee, Replay};
use records::history::fingerprint;
use records::saves::replays;

use crate::company;
use crate::phone::{DURAK, Phone, frozen_save};

/// Plays a short game of Durak to its end, and returns its fingerprint.
fn finish(phone: &mut Phone) -> u64 {
    let mut referee =
        Referee::<Durak>::load(&phone.deal("durak", company("Anna Boris", 9).seated)).expect("a fresh save loads");
    while let Some(by) = referee.waiting().prompts().first().map(|prompt| prompt.actor()) {
        referee
            .apply(Input::Act { by, action: Durak::actions(&referee.view(by)).remove(0) })
            .expect("the move is legal");
    }
    phone.storage.set(DURAK, Some(&referee.save()));
    fingerprint("durak", &referee.finished().expect("the game is over"))
}

fn replay(phone: &Phone, deal: u64) -> Option<Replay<Durak>> {
    let key = replays::keys_of(&phone.storage, "durak", deal).pop()?;
    Replay::of(&Referee::load(&phone.stored(&key)?).expect("a stored match loads"))
}

#[test]
fn the_latest_twenty_past_games_keep_their_replays() {
    let mut phone = Phone::with(&[]);
    let deals: Vec<u64> = (0..22).map(|_| finish(&mut phone)).collect();
    phone.deal("durak", company("Anna Boris", 9).seated);
    let (phone, wanted) = (phone.reopened(), (0..22).map(|game| game >= 2).collect::<Vec<_>>());
    let kept = replays::kept(&phone.storage, &|_| true);
    assert_eq!(deals.iter().map(|deal| kept.contains(deal)).collect::<Vec<_>>(), wanted);
    assert!(replay(&phone, deals[1]).is_none() && replay(&phone, deals[2]).is_some());
}

#[test]
fn the_oldest_journal_gives_way_to_a_game_in_play_and_its_result_stays() {
    let mut phone = Phone::with(&[]);
    let deals = [finish(&mut phone), finish(&mut phone)];
    phone.deal("durak", company("Anna Boris", 9).seated);
    phone.disk.leave_free(0);
    let played = phone.play();
    assert_eq!((phone.stored(DURAK), phone.storage.health().trouble), (Some(played), None));
    assert!(!replays::kept(&phone.storage, &|_| true).contains(&deals[0]) && replay(&phone, deals[0]).is_none());
    assert_eq!(phone.saves().past(None).len(), 2);
}

#[test]
fn a_frozen_journal_still_replays() {
    let finished = Referee::<Durak>::load(&frozen_save("durak", "finished-with-journal")).unwrap();
    assert!(Replay::of(&finished).is_some_and(|replay| replay.stops().len() > 20));
}

#[test]
fn a_match_is_found_whatever_the_order_and_spacing_of_its_saves_fields() {
    let mut phone = Phone::with(&[]);
    let deal = finish(&mut phone);
    let save = engine::json::value(&phone.stored(DURAK).unwrap()).unwrap();
    let (journal, played) = (&save["journal"], &save["match"]);
    phone.storage.set(DURAK, Some(&format!(r#"{{"other":{{"rng":0}}, "journal": {journal:#}, "match": {played:#}}}"#)));
    assert_eq!(replays::kept(&phone.storage, &|_| true), [deal]);
}
