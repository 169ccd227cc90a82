//! One person's end of the phone: their words, their buttons, and their hand. `public/js/slide.js` follows the finger
//! on the hand, and sends it `lift` and `lower`. The cards are in the page only in between.

use conductor::{Control, Lift};
use engine::{Seat, Viewer};
use icondata_lu::{LuChevronDown, LuX};
use leptos::ev::KeyboardEvent;
use leptos::html::{Button, Div};
use leptos::prelude::*;
use web_sys::{CustomEvent, Event};

use super::coach::Coach;
use super::{Handle, hint};
use crate::contract::{AnyHand, Choices, EndParts, Entry, Lifted, Stage};
use crate::ui::avatar::Avatar;
use crate::ui::card_words::Sentence;
use crate::ui::controls::{Move, Round};
use crate::ui::hand::Spread;
use crate::ui::hand_order::HandOrder;
use crate::ui::motion::Spot;
use crate::ui::screen::keyed;

/// More backs than this wouldn't be told apart.
const BACKS_IN_SIGHT: usize = 12;
/// A number says how many there are only beyond this, since from across the table a 6 would read as a 9.
const BACKS_AT_A_GLANCE: usize = 6;

#[derive(Clone, Copy)]
pub struct Seated {
    pub game: &'static Entry,
    pub handle: Handle,
    pub table: Stage,
    pub seat: Seat,
}

impl Seated {
    /// `left` and `right` are two of the shell's buttons.
    pub fn end(self, is_far: bool, parts: EndParts<AnyHand>, [left, right]: [AnyView; 2]) -> AnyView {
        let EndParts { cards, back, call, facts, buttons, hand } = parts;
        let (table, seat) = (self.table, self.seat);
        let asked = Memo::new(move |_| table.status.read().end(seat).is_some_and(|end| end.is_asked));
        let coach = Coach::of(self.game, table, Viewer::Seat(seat), asked);
        let name = move || table.players.read().name(seat);
        let call = move || if asked.get() { call.get().unwrap_or_else(|| t!("turn", name = name())) } else { name() };
        let news = Memo::new(move |_| match table.remark.get() {
            _ if table.status.read().is_bot_stuck => Some(t!("bot-stuck")),
            None => table.presenter().news().pop(),
            remark => remark,
        });
        view! {
            <section class="phone-end" class:opposite=is_far class:asked=asked data-end=seat.0 aria-label=name>
                <p class="facts">{move || view! { <Sentence text=facts.get() /> }}</p>
                <header>
                    <span>{left}</span>
                    // A screen reader hears the news once, from the near end.
                    <div role=(!is_far).then_some("status")>
                        <b><Avatar player=table.players.read_untracked().get(seat) /> <span>{call}</span></b>
                        <small class:remarked=move || table.remark.read().is_some()>{move || news.get().map(|text| view! { <Sentence text /> })}</small>
                    </div>
                    {coach.map(Coach::line)}
                    <span>{right}</span>
                </header>
                <div class="actions" class:paused=move || table.clock.is_paused()>{buttons} {self.shell_buttons()}</div>
                {self.hand(Memo::new(move |_| cards.get()), back, asked, coach, hand)}
            </section>
        }
        .into_any()
    }

    fn shell_buttons(self) -> AnyView {
        let table = self.table;
        view! {
            <Show when=move || table.clock.is_paused()>
                <Move name="resume" main=true enabled=table.settled on_tap=move || table.clock.pause.run(false)>{t!("resume")}</Move>
            </Show>
            <Show when=move || table.status.read().can_skip>
                <button type="button" class="button" data-testid="skip" on:click=move |_| table.control(Control::Skip)>
                    {t!("skip-to-result")}
                </button>
            </Show>
        }
        .into_any()
    }

    fn set_hand(self, lift: Lift) {
        self.table.control(Control::SetHand(self.seat, lift));
    }

    /// The backs, the line for the palm, and whatever is lifted behind it.
    fn hand(
        self,
        cards: Memo<usize>,
        back: &'static str,
        asked: Memo<bool>,
        coach: Option<Coach>,
        hand: AnyHand,
    ) -> AnyView {
        let (table, seat, pad) = (self.table, self.seat, NodeRef::<Button>::new());
        let lift = Memo::new(move |_| table.status.read().end(seat).map_or(Lift::Down, |end| end.hand));
        let (owner, hand, own) = (Owner::new(), StoredValue::new_local(Some(hand)), StoredValue::new(None));
        let lifted = move |lift| {
            if let Some(hand) = hand.try_update_value(|hand| hand.take_if(|_| lift != Lift::Down)).flatten() {
                own.set_value(owner.with(|| untrack(hand)));
            }
            let own = own.get_value().filter(|_| lift != Lift::Down);
            own.map(|(stage, lifted)| untrack(|| self.lifted(stage, lifted, lift))).into_any()
        };

        // A flick that plays nothing looks the same from outside, whether it was refused or raised a question.
        let (moves_at_lift, is_unplayed) = (StoredValue::new(0), RwSignal::new(false));
        let own_stage = move || own.try_get_value().flatten().map(|(stage, _)| stage);
        let moves = move || own_stage()?.moves.try_get_untracked();
        // The reason for a refusal is secret, so it waits for the next lift, however late that comes.
        let unread = StoredValue::new(None);
        let on_lift = move |_: Event| {
            moves_at_lift.set_value(moves().unwrap_or(0));
            if let Some(stage) = own_stage().filter(|_| is_unplayed.get_untracked()) {
                stage.say(unread.get_value());
            }
            is_unplayed.set(false);
            self.set_hand(Lift::Held);
        };
        let on_lower = move |event: CustomEvent| {
            unread.try_set_value(own_stage().and_then(|stage| stage.remark.try_get_untracked()).flatten());
            is_unplayed.try_set(event.detail().is_truthy() && moves() == moves_at_lift.try_get_value());
            self.set_hand(Lift::Down);
        };
        Effect::watch(move || asked.get(), move |_, _, _| is_unplayed.set(false), false);
        // The keyboard's place goes with a pinned hand.
        let refocus = move || _ = pad.try_get_untracked().flatten().map(|pad| pad.focus());
        let on_change = move |now: &Lift, was: Option<&Lift>, _| {
            if (was, now) == (Some(&Lift::Pinned), &Lift::Down) {
                request_animation_frame(refocus);
            }
        };
        Effect::watch(move || lift.get(), on_change, false);

        let shown = move || cards.get().min(BACKS_IN_SIGHT);
        let is_coached = move || coach.is_some_and(Coach::is_speaking);
        let advice = move || match (lift.get(), is_unplayed.get()) {
            (Lift::Down, true) => t!("end-unplayed"),
            _ if is_coached() => t!("end-coached"),
            _ => t!("end-palm"),
        };
        view! {
            <div class="palm" style=move || format!("--rows:{}", Spread::Staggered.rows(cards.get())) class:up=move || lift.get() != Lift::Down class:urgent=move || is_unplayed.get() || is_coached()>
                <small>{advice}</small>
                <button
                    node_ref=pad
                    type="button"
                    class="pad"
                    data-testid="reveal"
                    data-seat=seat.0
                    data-hint=t!("end-hint")
                    aria-label=move || t!("end-lift", name = table.players.read().name(seat), count = cards.get())
                    disabled=move || lift.get() == Lift::Pinned || (cards.get() == 0 && !asked.get())
                    on:click=move |_| self.set_hand(Lift::Pinned)
                    on:lift=on_lift
                    on:lower=on_lower
                >
                    <i class="origin" data-spot=Spot::Seat(seat).name() />
                    <i class="hand-backs" style=move || format!("--count:{}", shown()) inner_html=move || backs(back, shown()) />
                    <b>{move || (cards.get() > BACKS_AT_A_GLANCE).then(|| cards.get())}</b>
                </button>
                {keyed(move || lift.get(), lifted)}
            </div>
        }
        .into_any()
    }

    /// All that is secret at this end. `stage` is that person's own.
    fn lifted(self, stage: Stage, Lifted { hand, choices }: Lifted, lift: Lift) -> AnyView {
        let (is_pinned, panel) = (lift == Lift::Pinned, NodeRef::<Div>::new());
        provide_context(if is_pinned { Spread::Corners } else { Spread::Staggered });
        provide_context(HandOrder::of(self.game.meta.id, stage.players.read_untracked().get(self.seat)));
        Effect::new(move || _ = panel.get().filter(|_| is_pinned).map(|panel| panel.focus()));
        let on_key = move |event: KeyboardEvent| _ = (event.key() == "Escape").then(|| self.set_hand(Lift::Down));
        let answers = move || choices.run(()).filter(|choices| is_pinned || choices.is_question).map(answers);
        let lower = is_pinned.then(|| {
            view! { <span class="lower"><Round icon=LuChevronDown label=t!("end-lower") on_tap=move || self.set_hand(Lift::Down) /></span> }
        });
        view! {
            <div node_ref=panel class="lifted" class:pinned=is_pinned tabindex="-1" data-secret on:keydown=on_key>
                <p role="alert">{move || stage.remark.get().map(|text| view! { <span><Sentence text /></span> })}</p>
                {(!is_pinned).then(|| view! { <small class="how">{t!("end-how")}</small> })}
                {hand.run(())}
                {answers}
                {hint::button(self.game, stage, self.handle)}
                {lower}
            </div>
        }
        .into_any()
    }
}

fn answers(Choices { title, answers, cancel, .. }: Choices) -> AnyView {
    view! {
        <div class="answers">
            {title.map(|text| view! { <p><Sentence text /></p> })}
            <div>{answers} {cancel.map(|on_tap| view! { <Round icon=LuX label=t!("cancel") on_tap /> })}</div>
        </div>
    }
    .into_any()
}

/// Each is told how many cards it is from the middle.
fn backs(back: &str, count: usize) -> String {
    let one =
        |index| format!(r#"<span class="card" style="--n:{}">{back}</span>"#, index as f32 - (count - 1) as f32 / 2.0);
    (0..count).map(one).collect()
}
