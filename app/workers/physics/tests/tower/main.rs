//! The tower behaves as a wooden one does.

mod player;

use physics::{Layout, STEP, Tower};
use player::{LOOSE, fresh, lay, next, play_carefully, pull, standing, test};
use tower_messages::PhysicsEvent;

/// The furthest that any block's centre is from where it was, in widths of the tower.
fn drift(from: &Layout, to: &Layout) -> f32 {
    let pairs = from.poses.chunks(7).zip(to.poses.chunks(7));
    let most = pairs.flat_map(|(from, to)| (0..3).map(|axis| from[axis].abs_diff(to[axis]))).max();
    most.expect("poses") as f32 / 150_000.0
}

fn half_played(seed: u64) -> Tower {
    let mut tower = standing(fresh(seed));
    assert_eq!(play_carefully(&mut tower, 9), 9);
    tower
}

fn loose_middle(tower: &mut Tower) -> usize {
    (2..16).map(|level| 3 * level + 1).find(|&block| test(tower, block) >= Some(LOOSE)).expect("a loose block")
}

#[track_caller]
fn leave_for_ten_minutes(tower: &mut Tower) {
    let before = tower.layout();
    assert!((0..(600.0 / STEP) as u32).all(|_| tower.step().is_none()));
    assert!(tower.is_resting() && tower.layout() == before);
}

#[test]
fn an_untouched_tower_rests_and_then_nothing_moves_at_all() {
    leave_for_ten_minutes(&mut standing(fresh(0)));
}

#[test]
fn a_half_played_tower_left_alone_is_unchanged_before_a_reload_and_after() {
    let mut tower = half_played(11);
    leave_for_ten_minutes(&mut tower);
    let saved = tower.layout();
    let mut reloaded = Tower::new(saved.clone());
    leave_for_ten_minutes(&mut reloaded);
    assert_eq!(reloaded.layout().layers, saved.layers);
    assert_eq!(drift(&saved, &reloaded.layout()), 0.0);
}

#[test]
fn a_half_played_tower_stands_through_reloads_even_if_it_is_never_let_rest() {
    let saved = half_played(11).layout();
    let mut tower = Tower::new(saved.clone());
    for _ in 0..6 {
        tower = Tower::new(tower.layout());
        for _ in 0..(10.0 / STEP) as u32 {
            tower.wake(None);
            assert_eq!(tower.step(), None);
        }
    }
    let drift = drift(&saved, &tower.layout());
    assert!(drift < 0.01, "{drift}");
}

#[test]
fn knocks_find_loose_blocks_and_tight_ones_and_leave_the_tower_as_it_was() {
    let mut tower = standing(fresh(1));
    let before = tower.layout();
    let gives: Vec<f32> = (0..36).map(|block| test(&mut tower, block).expect("it stands")).collect();
    assert!(gives.iter().filter(|&&give| give >= LOOSE).count() >= 6, "{gives:?}");
    assert!(gives.iter().filter(|&&give| give < 0.3).count() >= 6, "{gives:?}");
    assert!(drift(&before, &tower.layout()) < 0.06);
}

#[test]
fn it_is_the_thin_block_that_is_loose() {
    for (thin, thick) in [(13, 16), (16, 13)] {
        let mut layout = Layout { thinness: vec![10; 54], ..fresh(0) };
        (layout.thinness[thin], layout.thinness[thick]) = (25, 0);
        let mut tower = standing(layout);
        assert!(test(&mut tower, thin) >= Some(LOOSE) && test(&mut tower, thick) < Some(0.3));
    }
}

#[test]
fn a_careful_player_places_fifteen_blocks_in_nine_games_of_ten() {
    let placed: Vec<usize> = (0..10).map(|seed| play_carefully(&mut standing(fresh(seed)), 15)).collect();
    println!("placed: {placed:?}");
    assert!(placed.iter().filter(|&&placed| placed == 15).count() >= 9, "{placed:?}");
}

#[test]
fn a_layer_left_on_one_side_block_falls() {
    for (seed, level) in [(0, 0), (1, 5), (2, 10), (3, 15)] {
        let mut layout = fresh(seed);
        layout.layers[level][0] = None;
        layout.layers.push([None, Some(3 * level), None]);
        // Thicker than the side, so that the tower starts out on it.
        (layout.thinness[3 * level + 1], layout.thinness[3 * level + 2]) = (5, 5);
        assert!(!pull(&mut standing(layout), 3 * level + 1, 1.0), "layer {level}");
    }
}

#[test]
fn a_violent_pull_usually_topples_a_tower_that_a_gentle_one_leaves_standing() {
    let mut toppled = 0;
    for seed in 0..10 {
        let mut tower = standing(fresh(seed));
        let block = loose_middle(&mut tower);
        toppled += usize::from(!pull(&mut Tower::new(tower.layout()), block, 12.0));
        assert!(pull(&mut tower, block, 1.5), "seed {seed}");
    }
    println!("toppled: {toppled}");
    assert!(toppled >= 8, "{toppled}");
}

#[test]
fn a_steady_pull_brings_a_block_out_and_it_is_laid_crosswise_on_top() {
    let mut tower = standing(fresh(2));
    let block = loose_middle(&mut tower);
    tower.pull(block, -1.0);
    assert_eq!(next(&mut tower), PhysicsEvent::Out(block));
    assert!(lay(&mut tower));
    let Layout { layers, poses, .. } = tower.layout();
    assert_eq!(layers[18], [None, Some(block), None]);
    let (laid, under) = (&poses[7 * block..][..7], &poses[7 * 52..][..7]);
    assert!((laid[1] - under[1]).abs_diff(30_000) < 1000, "one layer higher");
    assert!(laid[4].abs() < 3000 && under[4].abs_diff(70_711) < 3000, "a quarter turn apart");
}

#[test]
fn while_a_block_is_held_no_other_can_be_touched() {
    let mut tower = standing(fresh(2));
    let block = loose_middle(&mut tower);
    assert!(pull(&mut tower, block, 1.5));
    tower.grab(0);
    assert!(tower.is_resting());
}

#[test]
fn a_fall_that_is_saved_as_it_starts_goes_on_to_the_table() {
    let mut layout = fresh(3);
    layout.layers[4] = [Some(12), None, None];
    layout.layers.push([Some(13), Some(14), None]);
    let mut tower = Tower::new(layout);
    assert!((0..20).all(|_| tower.step().is_none()), "no verdict yet");

    let mut reloaded = Tower::new(tower.layout());
    reloaded.wake(None);
    assert_eq!([next(&mut reloaded), next(&mut reloaded)], [PhysicsEvent::Fell, PhysicsEvent::Rested]);
    let heights: Vec<i32> = reloaded.layout().poses.chunks(7).map(|pose| pose[1]).collect();
    assert!(heights.iter().all(|height| (10_000..250_000).contains(height)), "{heights:?}");
}

#[test]
fn the_same_pull_gives_the_same_outcome() {
    let [first, second] = [(); 2].map(|()| {
        let mut tower = standing(fresh(4));
        (pull(&mut tower, 21, 4.0), tower.layout())
    });
    assert_eq!(first, second);
}
