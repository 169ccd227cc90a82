//! An order of functions that gzips well. gzip finds repeats only within 32 KB, so like must lie near like.

use std::collections::VecDeque;

/// How many bytes make a phrase. Two functions are alike if they have phrases in common.
const PHRASE: usize = 7;
/// A phrase that more functions have is in reach wherever they go.
const COMMON: usize = 64;
/// A little under gzip's window.
const REACH: usize = 30_000;

/// The indices of `bodies`. Each is the one with the greatest share of its phrases in reach, or else the first.
pub fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let holders = holders(bodies);
    let mut phrases = vec![Vec::new(); bodies.len()];
    for (phrase, holders) in holders.iter().enumerate() {
        holders.iter().for_each(|&body| phrases[body].push(phrase));
    }
    // What one phrase adds to a body's share. A body with few of them has little to gain.
    let weights: Vec<i64> = phrases.iter().map(|phrases| (1 << 30) / (phrases.len() as i64 + 8)).collect();

    let (mut shares, mut copies_in_reach) = (vec![0_i64; bodies.len()], vec![0_i64; holders.len()]);
    let mut count = |body: usize, step: i64, shares: &mut [i64]| {
        for &phrase in &phrases[body] {
            let before = copies_in_reach[phrase];
            copies_in_reach[phrase] += step;
            if before == 0 || before + step == 0 {
                holders[phrase].iter().for_each(|&holder| shares[holder] += step * weights[holder]);
            }
        }
    };
    let (mut order, mut in_reach, mut length) = (Vec::new(), VecDeque::new(), 0);
    while order.len() < bodies.len() {
        let best = shares.iter().copied().max().unwrap_or(0);
        let next = shares.iter().position(|&share| share == best).unwrap_or(0);
        shares[next] = i64::MIN / 2;
        order.push(next);
        in_reach.push_back(next);
        length += bodies[next].len();
        count(next, 1, &mut shares);
        while length > REACH
            && in_reach.len() > 1
            && let Some(oldest) = in_reach.pop_front()
        {
            length -= bodies[oldest].len();
            count(oldest, -1, &mut shares);
        }
    }
    order
}

/// For each phrase that some bodies share, which they are.
fn holders(bodies: &[&[u8]]) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    for (index, body) in bodies.iter().enumerate() {
        let mut phrase = 0_u64;
        for (at, &byte) in body.iter().enumerate() {
            phrase = phrase >> 8 | u64::from(byte) << (8 * (PHRASE - 1));
            if at + 1 >= PHRASE {
                found.push(u128::from(phrase) << 32 | index as u128);
            }
        }
    }
    found.sort_unstable();
    found.dedup();
    let groups = found.chunk_by(|one, other| one >> 32 == other >> 32);
    let shared = groups.filter(|group| (2..=COMMON).contains(&group.len()));
    shared.map(|group| group.iter().map(|&found| found as u32 as usize).collect()).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn like_follows_like_and_nothing_is_lost() {
        let bodies = ["the quick brown fox", "pack my box with jugs", "", "a quick brown dog", "pack my box with mugs"];
        assert_eq!(super::by_likeness(&bodies.map(str::as_bytes)), [0, 3, 1, 4, 2]);
    }
}
