use super::*;

#[test]
fn a_draw_takes_both_and_its_offer_lasts_until_the_opponent_moves() {
    let mut game = start("casual");
    game.act(WHITE, DRAW).moves("e2e4");
    assert_eq!([game.refusal(WHITE, Action::Accept), game.refusal(WHITE, DRAW)], [Refusal::NotNow; 2]);
    assert_eq!(game.view().table.answerer(), Some(BLACK));
    assert_eq!(game.moves("e7e5").refusal(BLACK, Action::Accept), Refusal::NotNow);
    assert_eq!(game.act(WHITE, DRAW).act(BLACK, Action::Accept).ending(), Some(Ending::Agreed));
    assert_eq!(start("casual").act(WHITE, DRAW).act(BLACK, DRAW).ending(), Some(Ending::Agreed));
}

#[test]
fn a_move_is_taken_back_only_with_consent() {
    let mut game = start("casual");
    assert_eq!(game.moves("e2e4").refusal(BLACK, TAKEBACK), Refusal::NotNow);
    assert!(!game.referee().can_undo());
    assert_eq!(game.act(WHITE, TAKEBACK).refusal(WHITE, Action::Accept), Refusal::NotNow);
    assert_eq!(game.act(BLACK, Action::Decline).refusal(BLACK, Action::Accept), Refusal::NotNow);
    assert_eq!(game.told(Viewer::Table).last(), Some(&Event::Declined(BLACK, Proposal::Takeback)));
    assert_eq!(game.act(WHITE, TAKEBACK).act(BLACK, Action::Accept).view(), start("casual").view());
}

#[test]
fn a_takeback_includes_the_reply_and_lapses_with_any_move() {
    let mut game = start("casual");
    game.moves("e2e4 d7d5 e4d5 d8d5").act(WHITE, TAKEBACK).act(BLACK, Action::Accept);
    assert_eq!(game.view(), start("casual").moves("e2e4 d7d5").view());
    assert_eq!(game.act(WHITE, TAKEBACK).moves("e4e5").refusal(BLACK, Action::Accept), Refusal::NotNow);
}

#[test]
fn a_takeback_restores_the_count_of_repetitions_but_not_the_time() {
    let mut game = start("blitz");
    game.moves(THERE_AND_BACK).moves(THERE_AND_BACK).moves("e2e4");
    let [white, black] = game.seconds_left();
    game.after(20).act(WHITE, TAKEBACK).act(BLACK, Action::Accept);
    assert_eq!(game.seconds_left(), [white, black - 20]);
    assert_eq!(game.act(WHITE, Action::Claim).ending(), Some(Ending::Repetition));
}
