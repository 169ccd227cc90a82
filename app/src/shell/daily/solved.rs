//! A day that is solved: its score, the streak, and a picture to share that shows nothing of the position.

use engine::challenge::SOLVER;
use leptos::prelude::*;
use records::daily::Daily;

use super::calendar::calendar;
use super::{Visit, solver};
use crate::platform::{page, storage};
use crate::shell::daily_words as words;
use crate::shell::route::Route;
use crate::ui::avatar::Players;
use crate::ui::screen::{Bar, Screen};
use crate::ui::share::{Face, Picture, Row, Scene, ShareButton};
use crate::ui::winners::Winners;

pub(super) fn screen(visit: Visit, is_repeat: bool) -> AnyView {
    let Visit { game, day, .. } = visit;
    let (daily, players) = (Daily::load(storage::shared()), Players::new(vec![solver()]));
    let (score, streak) = (daily.score(day), daily.streak(page::local_day()));
    let who = players.clone();
    let picture = Callback::new(move |()| {
        let face = || Face::new(&who.get(SOLVER), who.name(SOLVER));
        let note = if streak > 0 { t!("daily-streak", count = streak) } else { String::new() };
        Picture {
            title: words::title(day),
            headline: words::score(score),
            caption: game.word("daily"),
            scene: Scene::Result(vec![face()], Vec::new()),
            rows: vec![Row { face: face(), place: 0, note, score: String::new() }],
            ..Picture::default()
        }
    });
    let note = match day == page::local_day() {
        _ if is_repeat => t!("daily-first-counts"),
        true => t!("daily-tomorrow"),
        false => game.word("daily"),
    };
    view! {
        <Screen name="result" class="result felt daily-solved" game=game.meta.id>
            <Bar title=words::title(day) back=Route::Catalog.href() />
            <section class="ending">
                <Winners seats=vec![SOLVER] players headline=Some(words::score(score)) />
                <small>{note}</small>
            </section>
            {calendar(day, Callback::new(|()| ()))}
            <footer>
                <div class="buttons">
                    <button type="button" class="button" data-testid="daily-again" on:click=move |_| visit.play()>{t!("daily-replay")}</button>
                    <ShareButton main=true picture />
                </div>
            </footer>
        </Screen>
    }
    .into_any()
}
