//! The riddle as everybody sees it, with its hints and the usual replies. The rest are in the narrator's menu.

use std::sync::Arc;

use engine::Viewer;
use engine::games::situations::{Action, Board, Reply, Situations};
use icondata_lu::{LuCheck, LuLifeBuoy, LuLightbulb, LuX};
use leptos::html::Div;
use leptos::prelude::*;

use crate::contract::Play;
use crate::kit::talk::{self, Interval, Scene, tap};
use crate::ui::controls::Icon;

pub fn scene(play: Play<Situations>, scene: Scene, board: &Board) -> AnyView {
    let circle = &board.circle;
    let Some(told) = &board.told else {
        let interval = Interval {
            last: super::solution(board, &play.players.get()),
            title: t!("situations-narrates", name = scene.name(circle.lead)),
            hint: t!("situations-narrates-hint"),
            question: t!("situations-who-narrates"),
            lead: Arc::new(move |seat| play.act(Action::Lead(seat))),
            finish: tap(play, Action::Finish),
        };
        return scene.interval(circle, interval);
    };
    if super::is_hidden(told.grim) {
        let notice = talk::heading(t!("situations-grim"), Some(t!("situations-grim-hint")));
        let swap = scene.main("swap", t!("situations-grim-swap"), tap(play, Action::Swap));
        return (scene.standing(circle), scene.show("no-news", vec![notice], vec![swap])).into_any();
    }
    let now = Memo::new(move |_| play.view.get().board.told);
    let hints = Memo::new(move |_| now.get().map(|told| told.hints).unwrap_or_default());
    let story = NodeRef::<Div>::new();
    // On a small screen a new hint may lie below the fold.
    Effect::watch(move || hints.get(), move |_, _, _| request_animation_frame(move || scroll_to_end(story)), false);
    let hint = |hint: String| view! { <p class="hint"><Icon icon=LuLightbulb /> <span>{hint}</span></p> };
    let story = view! {
        <div node_ref=story class="story" lang=talk::language(&told.text) tabindex="0">
            {(!told.title.is_empty()).then(|| view! { <h2>{told.title.clone()}</h2> })}
            <p>{told.text.clone()}</p>
            {move || hints.get().into_iter().map(hint).collect_view()}
        </div>
    };
    let answer = move |action| {
        scene.back();
        play.act(action);
    };
    let reply = move |reply: Reply| {
        let icon = [(Reply::Yes, LuCheck), (Reply::No, LuX)].into_iter().find(|(signed, _)| *signed == reply);
        let count = move || now.read().as_ref().map(|told| told.tally[reply as usize]).filter(|&count| count > 0);
        view! {
            <button type="button" class="button" disabled=move || !scene.live.get() on:click=move |_| answer(Action::Reply(reply))>
                <span>{icon.map(|(_, icon)| view! { <Icon icon /> })} {reply_words(reply)}</span>
                {move || count().map(|count| view! { <i>{count}</i> })}
            </button>
        }
        .into_any()
    };
    let replies = view! { <div class="replies" role="group" aria-label=t!("situations-replies")>{[Reply::Yes, Reply::No, Reply::Irrelevant].map(reply)}</div> };

    let has_hints = Signal::derive(move || now.read().as_ref().is_some_and(|told| told.hints_left > 0));
    let solver =
        scene.pick(t!("situations-who-solved"), circle.others().collect(), move |seat| play.act(Action::Solve(seat)));
    let narrator = Viewer::Seat(circle.lead);
    let help = scene.menu(LuLifeBuoy, t!("situations-help"), move || {
        vec![
            scene.only_while(has_hints).extra(
                "hint",
                LuLightbulb,
                t!("situations-hint"),
                Arc::new(move || answer(Action::Hint)),
            ),
            scene.peek("peek-word", narrator, t!("situations-solution")),
            scene.give_up(tap(play, Action::Reveal)),
            view! {
                <h3>{t!("situations-rare-replies")}</h3>
                <div class="replies rare">{[Reply::Unanswerable, Reply::TwoInOne].map(reply)}</div>
            }
            .into_any(),
        ]
    });
    let buttons = vec![help, scene.main("solve", t!("situations-solve"), solver)];
    (scene.standing(circle), scene.show("riddle told", vec![story.into_any(), replies.into_any()], buttons)).into_any()
}

pub fn reply_words(reply: Reply) -> String {
    match reply {
        Reply::Yes => t!("situations-yes"),
        Reply::No => t!("situations-no"),
        Reply::Unanswerable => t!("situations-unanswerable"),
        Reply::TwoInOne => t!("situations-two-in-one"),
        Reply::Irrelevant => t!("situations-irrelevant"),
    }
}

fn scroll_to_end(story: NodeRef<Div>) {
    if let Some(story) = story.try_get_untracked().flatten() {
        story.set_scroll_top(story.scroll_height());
    }
}
