use super::*;
use crate::kit::chess::Kind;
use crate::{Input, Level};

fn seated(levels: [Level; 2]) -> Setup {
    let mut setup = table(&[]);
    setup.players = levels.map(Player::bot).into();
    setup
}

#[test]
fn a_bot_chooses_the_same_wherever_the_hidden_pieces_are() {
    for level in [Level::Easy, Level::Plain] {
        let mut scene = Scene::dealt(&seated([level; 2]), 0);
        scene.tries("e2e4 d7d5 g1f3 d5e4");
        for seed in 0..20 {
            let (thought, board) = (scene.thought(WHITE, seed), scene.referee().view(Viewer::Host));
            scene.phone.referee_mut().scramble(Viewer::Seat(WHITE), seed);
            assert_ne!(scene.referee().view(Viewer::Host), board);
            assert_eq!(scene.thought(WHITE, seed), thought);
        }
    }
}

#[test]
fn plain_takes_back_with_its_cheapest_piece() {
    let mut scene = at_table(&seated([Level::Plain; 2]), "3rk3/8/8/8/3N4/2P5/8/3QK3 b - -");
    scene.tries("d8d4");
    assert!((0..20).all(|seed| scene.thought(WHITE, seed) == Some(trying("c3d4"))));
}

#[test]
fn a_bot_takes_a_draw_only_when_it_has_next_to_nothing_left() {
    let takes = |fen| {
        at_table(&seated([Level::Plain; 2]), fen).act(BLACK, Action::Draw).thought(WHITE, 0) == Some(Action::Draw)
    };
    assert!(takes("3qk3/8/8/8/8/8/P7/4K3 w - -") && !takes("3qk3/8/8/8/8/8/PPP5/4K3 w - -"));
}

#[test]
fn plain_clearly_beats_easy() {
    let (mut won, mut lost) = (0, 0);
    for seed in 0..200 {
        let plain = Seat(seed as u8 % 2);
        let levels = [WHITE, BLACK].map(|seat| if seat == plain { Level::Plain } else { Level::Easy });
        match Scene::dealt(&seated(levels), seed).run(seed).outcome().winners[..] {
            [winner] if winner == plain => won += 1,
            [_] => lost += 1,
            _ => {}
        }
    }
    println!("of 200 games, plain won {won} and lost {lost}");
    assert!(won >= 60 && won >= 5 * lost);
}

#[test]
fn a_bot_takes_over_in_the_middle_of_a_turn_and_the_person_takes_the_seat_back_with_their_markers() {
    let mut scene = Scene::dealt(&table(&[("pawn-captures", OptionValue::word("asked"))]), 0);
    scene.tries("e2e4 d7d5 a2b3").act(WHITE, Action::AskAny);
    let markers = vec![(square("e8"), Kind::King)];
    scene.phone.referee_mut().set_note(WHITE, markers.clone());
    scene.phone.referee_mut().apply(Input::Leave(WHITE)).unwrap();
    assert!(!scene.phone.pick_up(Viewer::Seat(WHITE)));
    assert_eq!(scene.run(0).mover(), BLACK);

    scene.phone.referee_mut().come_back(WHITE).unwrap();
    assert_eq!(scene.tries("a7a6").run(0).mover(), WHITE);
    assert!(scene.phone.pick_up(Viewer::Seat(WHITE)));
    assert_eq!(scene.referee().note(WHITE), markers);
}
