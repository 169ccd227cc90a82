//! Events and refusals, in words.

use engine::games::uno::{Action, Choice, Event, Refusal};

use super::deck::{written, written_colour};
use crate::ui::avatar::Players;

pub fn tell(event: &Event, later: &[Event], players: &Players) -> Option<String> {
    // A round that has been dealt over is no longer news.
    if later.iter().any(|event| matches!(event, Event::Dealt { .. })) {
        return None;
    }
    let name = |seat| players.name(seat);
    Some(match *event {
        Event::Dealt { dealer, top } => t!("uno-news-dealt", name = name(dealer), card = written(top)),
        Event::Played { seat, card, choice } => match choice {
            None => t!("uno-news-played", name = name(seat), card = written(card)),
            Some(Choice::Colour(colour)) => {
                t!("uno-news-wild", name = name(seat), card = written(card), colour = written_colour(colour))
            }
            Some(Choice::Swap(other)) => {
                t!("uno-news-swap", name = name(seat), card = written(card), other = name(other))
            }
        },
        Event::Named(seat, colour) => t!("uno-news-named", name = name(seat), colour = written_colour(colour)),
        Event::Drew(seat, 0) => t!("uno-news-nothing-to-draw", name = name(seat)),
        // One line does for a draw and the pass that follows it.
        Event::Drew(seat, count)
            if later.iter().find(|event| !matches!(event, Event::Got(_))) == Some(&Event::Kept(seat)) =>
        {
            t!("uno-news-kept", name = name(seat), count = count)
        }
        Event::Drew(seat, count) => t!("uno-news-drew", name = name(seat), count = count),
        Event::Hit(seat, count) => t!("uno-news-hit", name = name(seat), count = count),
        Event::Skipped(seat) => t!("uno-news-skipped", name = name(seat)),
        Event::Rotated => t!("uno-news-rotated"),
        Event::Challenged { seat, loser, count } if seat == loser => {
            t!("uno-news-no-bluff", name = name(seat), count = count)
        }
        Event::Challenged { loser, count, .. } => t!("uno-news-bluff", name = name(loser), count = count),
        Event::Called(seat) => t!("uno-news-called", name = name(seat)),
        Event::Caught { seat, by: Some(by), count } => {
            t!("uno-news-caught-by", by = name(by), name = name(seat), count = count)
        }
        Event::Caught { seat, by: None, count } => t!("uno-news-caught", name = name(seat), count = count),
        Event::Rebuilt => t!("uno-news-rebuilt"),
        Event::Won(seat) => t!("uno-news-won", name = name(seat)),
        Event::Holds(_) | Event::Got(_) | Event::Shown { .. } | Event::Kept(_) | Event::Accused(_) => return None,
    })
}

pub fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotNow => t!("not-your-move"),
        Refusal::NotInHand | Refusal::BadChoice => t!("cards-pick-first"),
        Refusal::NoMatch(colour) => t!("uno-no-match", colour = written_colour(colour)),
        Refusal::OnlyDrawn => t!("uno-no-only-drawn"),
        Refusal::MustAnswer(count) => t!("uno-no-must-answer", count = count),
        Refusal::NoCallDue => t!("uno-no-call"),
        Refusal::NobodyToCatch => t!("uno-no-catch"),
    }
}

pub fn advise(action: Action, players: &Players) -> Option<String> {
    Some(match action {
        Action::Play { card, choice, call } => {
            let play = match choice {
                None => t!("uno-hint-play", card = written(card)),
                Some(Choice::Colour(colour)) => {
                    t!("uno-hint-wild", card = written(card), colour = written_colour(colour))
                }
                Some(Choice::Swap(other)) => t!("uno-hint-swap", card = written(card), name = players.name(other)),
            };
            if call { t!("uno-hint-with-call", play = play) } else { play }
        }
        Action::Name(colour) => t!("uno-hint-name", colour = written_colour(colour)),
        Action::Draw => t!("uno-hint-draw"),
        Action::Keep => t!("uno-hint-keep"),
        Action::Accept => t!("uno-hint-accept"),
        Action::Challenge => t!("uno-hint-challenge"),
        Action::Call => t!("uno-hint-call"),
        Action::Catch => t!("uno-hint-catch"),
        Action::Overlook | Action::Verdict { .. } | Action::Deal | Action::Finish => return None,
    })
}
