//! Why a hint's move is good.

use engine::games::labyrinth::{Aim, Reason};

use crate::ui::avatar::Players;

pub fn why(reason: Reason, players: &Players) -> String {
    let words = |aim: Aim| t!("labyrinth-need", aim = format!("{aim:?}"));
    match reason {
        Reason::Start => t!("labyrinth-why-start"),
        Reason::Outside => t!("labyrinth-why-outside"),
        Reason::WayOut => t!("labyrinth-why-way-out"),
        Reason::Untried(aim) => t!("labyrinth-why-untried", aim = words(aim)),
        Reason::Open(aim) => t!("labyrinth-why-open", aim = words(aim)),
        Reason::Seeks(aim) => t!("labyrinth-why-seeks", aim = words(aim)),
        Reason::Drifts => t!("labyrinth-why-drifts"),
        Reason::Stepped => t!("labyrinth-why-stepped"),
        Reason::Laden(seat) => t!("labyrinth-why-laden", name = players.name(seat)),
        Reason::Wounded(seat) => t!("labyrinth-why-wounded", name = players.name(seat)),
        Reason::Wall => t!("labyrinth-why-wall"),
        Reason::Treasure => t!("labyrinth-why-treasure"),
        Reason::Free => t!("labyrinth-why-free"),
    }
}
