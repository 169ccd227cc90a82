//! The animals that players wear.

use engine::Player;

/// Each has a picture in `public/avatars` and a name in `shell.ftl`.
pub const AVATARS: [&str; 30] = [
    "fox", "bear", "owl", "frog", "tiger", "wolf", "penguin", "rabbit", "panda", "cat", "lion", "hedgehog", "dog",
    "koala", "raccoon", "zebra", "dolphin", "hamster", "parrot", "elephant", "crab", "giraffe", "bee", "dragon",
    "mouse", "shark", "octopus", "swan", "beaver", "eagle",
];

/// The first avatar after `current` that none of `others` wears, if there is one.
pub fn next(current: &str, others: &[Player]) -> String {
    let start = AVATARS.iter().position(|avatar| *avatar == current).map_or(0, |index| index + 1);
    let lap = (0..AVATARS.len()).map(|step| AVATARS[(start + step) % AVATARS.len()]);
    lap.min_by_key(|avatar| is_worn(avatar, others)).unwrap_or_default().into()
}

/// `wanted`, unless it is no picture or one of `others` wears it.
pub(crate) fn free(wanted: &str, others: &[Player]) -> String {
    if AVATARS.contains(&wanted) && !is_worn(wanted, others) { wanted.into() } else { next(wanted, others) }
}

fn is_worn(avatar: &str, players: &[Player]) -> bool {
    players.iter().any(|player| player.avatar == avatar)
}
