//! What every game must do, checked through the public API alone. A registered game gets all of it with no test
//! code of its own: each check is a test named `<game>::<check>`. `IGROTEKA_GAME=<id>` checks just one game.

mod checks;
#[cfg(every_game)]
mod daily;
mod driver;
#[path = "../files/garble.rs"]
mod garble;
mod leaky;
mod memory;
mod mutate;
// It compiles seven games, which would slow the checks of one.
#[cfg(every_game)]
mod referee;

/// Makes a module of tests for each game.
macro_rules! check_each {
    ($($folder:ident::$game:ident),*) => {$(
        mod $folder {
            tests! {
                engine::games::$folder::$game;
                play::random_play_keeps_the_invariants_and_ends,
                seats::each_seat_can_leave_at_each_phase_as_foretold,
                seats::whoever_left_can_come_back_where_the_game_allows,
                seats::a_latecomer_gets_a_seat_and_a_part,
                bots::bots_finish_games_with_legal_moves,
                bots::bots_of_one_level_finish_at_every_size_of_table,
                #[ignore = "long: see docs/bots.md"]
                bots::bots_finish_at_the_budget_that_ships,
                bots::a_bot_chooses_the_same_in_a_scrambled_game,
                bots::an_imagined_world_could_be_and_looks_the_same_from_that_seat,
                phone::doing_what_the_phone_says_finishes_a_game,
                length::a_match_ten_times_the_usual_length_stays_small,
                input::arbitrary_input_never_panics_and_a_refusal_changes_nothing,
                secrets::nobody_can_tell_a_scrambled_game_from_the_real_one,
                events::events_tell_nobody_more_than_their_view_does,
                transcript::each_seat_is_told_what_the_transcript_says,
                journal::a_journal_replays_to_its_snapshot,
                journal::a_damaged_journal_costs_only_the_replay,
                journal::a_game_that_recalls_its_moves_replays_without_a_journal,
                saves::a_reloaded_match_has_the_same_future,
                saves::frozen_saves_load_and_play_on,
                saves::a_save_cut_short_is_damaged,
                saves::a_mutated_save_is_refused_or_plays_on,
                saves::a_garbled_save_is_refused_or_plays_on,
                saves::a_save_from_a_later_release_is_newer,
            }
        }
    )*};
}

/// Makes a test of each generic check, for one game.
macro_rules! tests {
    ($game:ty; $($(#[$attribute:meta])* $module:ident::$check:ident,)*) => {$(
        #[test]
        $(#[$attribute])*
        fn $check() {
            crate::checks::$module::$check::<$game>();
        }
    )*};
}

engine::with_built_games!(check_each);

/// The game that `cargo xtask new-game` copies. It has no bots, and gets its frozen save and transcript only then.
mod template {
    tests! {
        engine::template::GameTemplate;
        play::random_play_keeps_the_invariants_and_ends,
        seats::each_seat_can_leave_at_each_phase_as_foretold,
        phone::doing_what_the_phone_says_finishes_a_game,
        length::a_match_ten_times_the_usual_length_stays_small,
        input::arbitrary_input_never_panics_and_a_refusal_changes_nothing,
        secrets::nobody_can_tell_a_scrambled_game_from_the_real_one,
        events::events_tell_nobody_more_than_their_view_does,
        saves::a_reloaded_match_has_the_same_future,
    }
}
