//! What the catalogue offers a company, in what order, and what it picks for them.

use engine::catalog::{self, Visitor};
use engine::games::merchant::Merchant;
use engine::games::uno::Uno;
use engine::games::word_cards::WordCards;
use engine::{Game, Level, Meta, OptionValue, Passing, Player, Preset, Setup};
use records::choosing::{self, Draft, Fit, Offer, Past, People, SHORT_MINUTES, Wishes};
use records::roster::Roster;

pub fn games() -> Vec<Meta> {
    struct Metas(Vec<Meta>);
    impl Visitor for Metas {
        fn game<G: Game>(&mut self) {
            self.0.push(G::META);
        }
    }
    let mut metas = Metas(Vec::new());
    catalog::visit(&mut metas);
    metas.0
}

fn company(count: usize) -> Wishes {
    Wishes { people: People::Company(count), ..Wishes::default() }
}

fn counted(count: usize) -> Wishes {
    Wishes { people: People::Counted(count), ..Wishes::default() }
}

fn hurried(count: usize) -> Wishes {
    Wishes { short: true, ..company(count) }
}

fn offer(meta: &Meta, wishes: Wishes) -> Offer<'_> {
    Offer::new(meta, wishes, &Past::default())
}

fn offers(games: &[Meta], wishes: Wishes) -> Vec<Offer<'_>> {
    games.iter().map(|meta| offer(meta, wishes)).collect()
}

fn named<'a>(games: &'a [Meta], id: &str) -> &'a Meta {
    games.iter().find(|meta| meta.id == id).expect("a game")
}

fn ids(offers: &[Offer]) -> Vec<&'static str> {
    offers.iter().map(|offer| offer.meta.id).collect()
}

fn last_set_up(meta: &Meta, preset: &str, options: &[(&str, OptionValue)]) -> Past {
    let mut setup = Setup::new(meta, Vec::new());
    setup.choose(meta, preset);
    setup.options.extend(options.iter().map(|(id, value)| (id.to_string(), value.clone())));
    Past { draft: Some(Draft::new(meta, &setup, &[])), are_newcomers: false }
}

#[test]
fn fifteen_minutes_gives_one_round_of_last_card_and_keeps_the_house_rules() {
    let meta = Uno::META;
    let past = last_set_up(&meta, "official", &[("target", OptionValue::Number(500)), ("stacking", OptionValue::ON)]);
    for people in 1..=10 {
        let usual = Offer::new(&meta, company(people), &past);
        assert!(usual.minutes > 45 && usual.change.is_none(), "{people}: {}", usual.minutes);
        let short = Offer::new(&meta, hurried(people), &past);
        assert!(short.meets(hurried(people)) && short.change.is_some(), "{people}: {}", short.minutes);
        assert_eq!(short.setup.options["target"], OptionValue::word("round"));
        assert_eq!((&*short.setup.preset, &short.setup.options["stacking"]), ("official", &OptionValue::ON));
    }
}

#[test]
fn a_hurry_takes_the_longest_game_that_fits_or_else_another_preset_or_else_hides_the_game() {
    let games = games();
    let short = |id| offer(named(&games, id), hurried(8));
    assert_eq!(short("pantomime").setup.options["rounds"], OptionValue::Number(5));
    assert_eq!(short("tower").setup.preset, "plain");
    assert!(!short("mafia").meets(hurried(8)));
    assert_eq!(short("mafia").setup, offer(named(&games, "mafia"), company(8)).setup);
}

#[test]
fn quiet_takes_a_quiet_preset_and_hides_a_game_that_has_none() {
    let (games, quiet) = (games(), Wishes { quiet: true, ..Wishes::default() });
    let applause = offer(named(&games, "training"), quiet);
    assert!(applause.setup.preset == "train" && applause.meets(quiet));
    assert!(!offer(named(&games, "contact"), quiet).meets(quiet));
}

#[test]
fn a_small_company_gets_a_preset_of_its_size_unless_it_chose_another() {
    let meta = WordCards::META;
    assert_eq!(offer(&meta, company(3)).setup.preset, "together");
    assert_eq!(offer(&meta, company(4)).setup.preset, "classic");
    let past = last_set_up(&meta, "blitz", &[]);
    let [kept, recounted] = [company(3), counted(3)].map(|wishes| Offer::new(&meta, wishes, &past));
    assert_eq!((&*kept.setup.preset, kept.fit), ("blitz", Fit::Short(1)));
    assert_eq!((&*recounted.setup.preset, recounted.fit), ("together", Fit::Suits));
}

#[test]
fn two_or_three_need_no_guest_for_blitz_or_the_hat() {
    let games = games();
    for (id, people) in [("blitz", 2), ("blitz", 3), ("hat", 2), ("hat", 3)] {
        let small = offer(named(&games, id), company(people));
        assert_eq!((&*small.setup.preset, small.fit), ("together", Fit::Suits), "{id}");
        assert_ne!(offer(named(&games, id), company(4)).setup.preset, "together");
    }
}

#[test]
fn time_and_passing_follow_the_company_and_the_preset() {
    let games = games();
    let [seven, twelve] = [7, 12].map(|people| offer(named(&games, "mafia"), company(people)));
    assert!(seven.minutes < twelve.minutes);
    assert_eq!(seven.passing, Passing::EachRound);
    let hosted = Offer::new(seven.meta, company(7), &last_set_up(seven.meta, "host", &[]));
    assert_eq!(hosted.passing, Passing::Rarely);
    assert_eq!(offer(named(&games, "tower"), company(4)).passing, Passing::Never);
}

#[test]
fn newcomers_to_merchant_are_taught_it_once() {
    let meta = Merchant::META;
    let preset = |past: &Past| Offer::new(&meta, company(3), past).setup.preset;
    assert_eq!(preset(&Past { draft: None, are_newcomers: true }), "teaching");
    assert_eq!(preset(&Past { are_newcomers: true, ..last_set_up(&meta, "classic", &[]) }), "teaching");
    assert_eq!(preset(&Past::default()), "classic");
}

#[test]
fn a_lesson_that_was_chosen_by_hand_gives_way_to_the_real_game_once_it_is_finished() {
    let (meta, company) = (Merchant::META, Roster::first(3, 1).members(0));
    let open = |past: &Past| Offer::new(&meta, counted(3), past).setup;
    let lesson = open(&last_set_up(&meta, "teaching", &[("queen-suit", OptionValue::ON)]));
    assert_eq!(lesson.preset, "teaching");

    let draft = serde_json::to_string(&Draft::after_lesson(&meta, &lesson).unwrap()).unwrap();
    let draft: Draft = serde_json::from_str(&draft).unwrap();
    assert!(!draft.is_by(&company));
    assert_eq!(open(&Past { draft: Some(draft.clone()), are_newcomers: true }), lesson);
    let real = open(&Past { draft: Some(draft), are_newcomers: false });
    assert_eq!(real, open(&last_set_up(&meta, "classic", &[("queen-suit", OptionValue::ON)])));
    assert!(Draft::after_lesson(&meta, &real).is_none());
}

#[test]
fn a_set_up_is_the_choice_of_the_company_that_made_it_and_an_older_one_is_anybodys() {
    let [ours, theirs] = [1, 2].map(|seed| Roster::first(3, seed).members(0));
    let draft = Draft::new(&Merchant::META, &Setup::new(&Merchant::META, Vec::new()), &ours);
    let draft: Draft = serde_json::from_str(&serde_json::to_string(&draft).unwrap()).unwrap();
    assert!(draft.is_by(&ours[1..]) && !draft.is_by(&theirs));
    let older: Draft = serde_json::from_str(r#"{"preset":"classic","options":{},"pace":"discreet"}"#).unwrap();
    assert!(older.is_by(&theirs));
}

#[test]
fn six_people_see_their_games_first_and_then_the_one_that_is_a_player_short() {
    let games = games();
    let mut shown = offers(&games, company(6));
    assert!(shown.iter().all(|offer| offer.meets(company(6))));
    choosing::sort(&mut shown, company(6));
    let (fitting, rest) = shown.split_at(shown.iter().filter(|offer| offer.fit.is_playable()).count());
    assert_eq!((rest[0].meta.id, rest[0].fit), ("mafia", Fit::Short(1)));
    assert!(fitting[0].fit == Fit::Best && rest.iter().all(|offer| !offer.fit.is_playable()));
    let place = |id| ids(fitting).iter().position(|shown| *shown == id).unwrap();
    assert!(place("word-cards") < place("durak"));
}

#[test]
fn a_head_count_hides_what_is_out_of_reach_and_keeps_a_game_that_is_one_short() {
    let games = games();
    let is_shown = |id, people| offer(named(&games, id), counted(people)).meets(counted(people));
    assert_eq!([5, 6, 7].map(|people| is_shown("mafia", people)), [false, true, true]);
    assert_eq!([1, 6, 7].map(|people| is_shown("durak", people)), [true, true, false]);
}

#[test]
fn a_pick_fits_and_was_not_played_tonight_and_none_comes_twice() {
    let (games, played) = (games(), ["tower".to_owned(), "uno".to_owned()]);
    let wishes = Wishes { quiet: true, children: true, ..company(7) };
    let mut firsts = Vec::new();
    for seed in 0..20 {
        let picks = choosing::shortlist(offers(&games, wishes), wishes, &played, seed);
        for pick in &picks {
            assert!(pick.meta.seats.contains(&7) && pick.meta.quiet && pick.age() <= 8, "{}", pick.meta.id);
            assert!(!["tower", "uno"].contains(&pick.meta.id));
            assert_eq!(ids(&picks).iter().filter(|id| **id == pick.meta.id).count(), 1);
        }
        assert_eq!(picks[0].fit, Fit::Best);
        firsts.push(picks[0].meta.id);
    }
    assert!(firsts.iter().any(|first| *first != firsts[0]));
}

#[test]
fn a_long_game_is_picked_but_not_first() {
    let (games, wishes) = (games(), company(6));
    for seed in 0..40 {
        let picks = choosing::shortlist(offers(&games, wishes), wishes, &[], seed);
        assert!(picks[0].minutes <= 45, "{}", picks[0].meta.id);
        assert!(picks.iter().any(|pick| pick.minutes > 45));
    }
}

#[test]
fn an_open_set_up_takes_the_length_for_children_and_gives_it_back() {
    let games = games();
    let meta = games.iter().find(|meta| meta.id == "word-cards").unwrap();
    let offered = |children| Offer::new(meta, Wishes { children, ..company(6) }, &Past::default()).setup;
    let (usual, gentle) = (offered(false), offered(true));
    let short = choosing::with_length_of(meta, &usual, &gentle).unwrap();
    assert!(choosing::minutes(meta, &short, 6) <= 15);
    assert_eq!(choosing::with_length_of(meta, &short, &usual).unwrap().options, usual.options);
    assert!(choosing::with_length_of(meta, &short, &gentle).is_none());

    let mut other = usual.clone();
    other.choose(meta, meta.presets[1].id);
    assert!(choosing::with_length_of(meta, &other, &gentle).is_none());
}

#[test]
fn when_all_that_fits_has_been_played_it_is_picked_again() {
    let games = games();
    let all: Vec<_> = games.iter().map(|meta| meta.id.to_owned()).collect();
    let picks = |played| ids(&choosing::shortlist(offers(&games, company(4)), company(4), played, 1));
    assert!(picks(&all).len() > 5);
    assert_eq!(picks(&all), picks(&[]));
}

#[test]
fn every_games_meta_can_be_chosen_from() {
    for meta in games() {
        let id = meta.id;
        assert!(meta.seats.contains(meta.best_with.start()) && meta.seats.contains(meta.best_with.end()), "{id}");
        assert!(meta.length_options.iter().all(|id| meta.options.iter().any(|option| option.id == *id)), "{id}");
        let opens_folded = |first: &Preset| first.featured.is_empty();
        assert!(meta.presets.first().is_none_or(opens_folded), "{id}'s first preset features options");
    }
}

#[test]
fn whatever_is_offered_can_be_dealt_and_keeps_its_promise() {
    struct Dealer;
    impl Visitor for Dealer {
        fn game<G: Game>(&mut self) {
            let meta = G::META;
            for (people, flags) in (1..=12).flat_map(|people| (0..4).map(move |flags| (people, flags))) {
                let wishes = Wishes { short: flags & 1 > 0, quiet: flags & 2 > 0, ..counted(people) };
                let offer = offer(&meta, wishes);
                if !offer.meets(wishes) {
                    continue;
                }
                let seats = people.max(choosing::fewest_seats(&meta, meta.preset(&offer.setup.preset)));
                assert!(!wishes.short || choosing::minutes(&meta, &offer.setup, seats) <= SHORT_MINUTES);
                let mut setup = offer.setup;
                setup.players = vec![Player::default(); people];
                setup
                    .players
                    .resize(seats, if meta.bots.is_empty() { Player::default() } else { Player::bot(Level::Plain) });
                assert!(engine::Referee::<G>::new(setup, 1).is_ok(), "{} for {wishes:?}", meta.id);
            }
        }
    }
    catalog::visit(&mut Dealer);
}
