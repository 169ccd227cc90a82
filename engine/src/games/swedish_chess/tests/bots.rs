use super::Side::A;
use super::*;
use crate::{Input, Level};

fn seated(level: impl Fn(Seat) -> Level) -> Setup {
    let mut setup = in_turn();
    setup.players = Seat::all(4).map(level).map(Player::bot).collect();
    setup
}

fn plain_thinks(a: &str, b: &str) -> impl Iterator<Item = Action> {
    let scene = at(&seated(|_| Level::Plain), a, b);
    (0..10).map(move |seed| scene.thought(WHITE_A, seed).unwrap())
}

#[test]
fn plain_finds_a_mate_even_by_theft() {
    assert!(plain_thinks(PROMOTING, "k7/8/8/8/8/8/4QnPP/6RK w - -").all(|thought| thought == action("a7a8/e2")));
}

#[test]
fn plain_passes_up_a_queen_to_stop_a_mate_in_one() {
    let mut thoughts = plain_thinks("k7/8/8/1q6/P5n1/8/6PP/6RK w - -", START);
    assert!(thoughts.all(|thought| thought != action("a4b5")));
}

#[test]
fn a_bot_agrees_to_a_draw_with_its_partner_or_when_its_team_is_not_ahead() {
    let agrees = |fen, offerer| {
        at(&seated(|_| Level::Plain), fen, START).act(offerer, Action::Draw).thought(WHITE_A, 0) == Some(Action::Draw)
    };
    assert!(agrees(START, BLACK_A) && agrees(PROMOTING, BLACK_B) && !agrees(PROMOTING, BLACK_A));
}

#[test]
fn bots_on_one_board_do_not_starve_the_other() {
    let mut scene = Scene::dealt(&free(), 0);
    scene.on(A, "e2e4").phone.referee_mut().pass_time(1);
    assert_eq!(scene.on(A, "e7e5").asked(), [WHITE_B, WHITE_A]);
}

#[test]
fn plain_clearly_beats_easy() {
    let wins = (0..100).filter(|&seed| {
        let team = if seed % 2 == 0 { [WHITE_A, BLACK_B] } else { [BLACK_A, WHITE_B] };
        let setup = seated(|seat| if team.contains(&seat) { Level::Plain } else { Level::Easy });
        Scene::dealt(&setup, seed).run(seed).outcome().winners == team
    });
    let wins = wins.count();
    println!("of 100 matches, plain won {wins}");
    assert!(wins >= 85);
}

#[test]
fn a_bot_moves_for_whoever_left_until_they_take_the_seat_back() {
    for setup in [in_turn(), free()] {
        let mut scene = Scene::dealt(&setup, 0);
        scene.on(A, "e2e4").phone.referee_mut().apply(Input::Leave(BLACK_A)).unwrap();
        assert!(scene.phone.act_as(BLACK_A, action("e7e5")).is_err());
        assert_eq!(scene.run(0).view().table.mover(A), WHITE_A);

        scene.phone.referee_mut().come_back(BLACK_A).unwrap();
        scene.on(Side::B, "e2e4 e7e5").on(A, "h2h3").run(0);
        assert_eq!(scene.view().table.mover(A), BLACK_A);
        scene.phone.act_as(BLACK_A, Action::Resign).unwrap();
        assert_eq!(scene.outcome().winners, [WHITE_A, BLACK_B]);
    }
}
