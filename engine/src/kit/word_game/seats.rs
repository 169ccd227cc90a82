//! Players who leave, come back or come late.

use rand::SeedableRng;

use super::{Board, Context, Event, Format, Phase, Played, State, Team};
use crate::{Departure, Effect, Rng, Seat, Viewer};

/// What leaving would do, found by trying it in a game that has the same public facts and no words.
pub(super) fn foretell(board: &Board, seat: Seat, cx: &mut dyn Context) -> Option<Departure> {
    let hat = vec![String::new(); usize::from(board.in_hat) + 1];
    let mut trial = State { board: board.clone(), card: Vec::new(), hat, records: Vec::new(), unasked: None };
    trial.leave(seat, cx)
}

impl State {
    /// Seats a player in their old team, or else in the smallest. Playing together, they have a turn in this lap.
    pub(super) fn join(&mut self, seat: Seat, cx: &mut dyn Context) {
        let board = &mut self.board;
        let is_filled = board.phase != Phase::LineUp && (board.options.hat || !self.hat.is_empty());
        let lacks_pictures = board.options.has_rounds() && is_filled && board.only_guess.covers(board.non_readers);
        board.non_readers = (board.non_readers - seat.into()) | (cx.non_readers() & seat.into());
        if lacks_pictures {
            board.only_guess = board.non_readers;
        }
        if seat.0 >= board.seats {
            board.seats = seat.0 + 1;
            self.unasked.iter_mut().for_each(|unasked| unasked.push(seat));
            // Records are kept for each company, and this is a new one.
            (board.grew, board.record, self.records) = (true, None, Vec::new());
        }
        if board.options.together {
            let played = board.turns_this_lap();
            let queue = &mut board.teams[0].members;
            queue.insert(queue.len() - played, seat);
            board.set_turns_this_lap(played);
        } else {
            let was_in = |team: &Team| board.away.contains(&(seat, team.badge.colour));
            let team = board.teams.iter().position(was_in).unwrap_or_else(|| board.smallest_team());
            cx.announce(board.place(seat, team));
        }
        board.away.retain(|&(other, _)| other != seat);
    }

    /// Takes a player out. Returns what that did to the game, or `None` if they have left already.
    pub(super) fn leave(&mut self, seat: Seat, cx: &mut dyn Context) -> Option<Departure> {
        let team = self.board.team_of(seat)?;
        // Leaving can be undone, so the next turn's lots mustn't show what the game's generator holds.
        let lots = Rng::seed_from_u64(u64::from(self.board.turns) << 8 | u64::from(seat.0));
        let generator = std::mem::replace(cx.rng(), lots);
        let departure = self.go_on_without(seat, team, cx);
        *cx.rng() = generator;
        Some(departure)
    }

    fn go_on_without(&mut self, seat: Seat, team: usize, cx: &mut dyn Context) -> Departure {
        let (before, board) = (self.board.clone(), &mut self.board);
        board.teams[team].members.retain(|&member| member != seat);
        board.away.extend((before.phase != Phase::LineUp).then_some((seat, board.teams[team].badge.colour)));
        cx.announce(Event::Left(seat));

        // A tie that only three stay to break is left a draw.
        let staying = board.everybody().len();
        let is_too_few = staying < 2 || (board.tie_break && staying < 4);
        let changes = if is_too_few { Vec::new() } else { board.regroup(team) };
        let is_over = is_too_few || (board.tie_break && board.leaders().len() == 1);
        let lost_turn = !board.options.together && board.team().badge != before.team().badge;
        // Whoever comes over from the rivals may have seen the word as a judge.
        let is_new = |member| !before.team().members.contains(member);
        let has_newcomer = board.options.format == Format::Cards && board.team().members.iter().any(is_new);
        let was_performing = before.performer() == seat;
        let drops_turn = is_over || lost_turn || was_performing || has_newcomer || board.merged != before.merged;
        // The words that a blitz has won so far are the team's, so its turn ends there instead of starting again.
        let has_won_words = before.is_in_play() && before.turn.list.iter().any(|(_, guessed)| *guessed);
        let is_reviewed = before.phase == Phase::Review || (drops_turn && has_won_words);
        let ends_lap = !is_over && board.options.together && board.keep_lap(&before, seat, is_reviewed);

        if drops_turn {
            self.drop_word(&before, seat, cx);
            self.board.turn.time_left = None;
        }
        let regrouped = !changes.is_empty();
        changes.into_iter().for_each(|change| cx.announce(change));
        let board = &mut self.board;
        match before.phase {
            _ if is_reviewed && is_over && !lost_turn => {
                let scored = board.score_list(cx);
                self.record_turn(scored, cx);
                self.stop();
            }
            _ if is_over => self.stop(),
            Phase::LineUp if board.merged => self.begin(cx),
            Phase::Hat(writer) if writer == seat => self.pass_hat(cx),
            Phase::LineUp | Phase::Hat(_) => {}
            _ if lost_turn && (before.turn.team > 0 || board.tie_break) => self.carry_on(before.turn.team, cx),
            // The list of a blitz still counts, and confirming it moves the team's queue on by one.
            _ if is_reviewed && !lost_turn => {
                self.card.clear();
                board.phase = Phase::Review;
                board.teams[usize::from(board.turn.team)].members.rotate_right(was_performing.into());
            }
            _ if ends_lap => self.carry_on(0, cx),
            _ if drops_turn => self.start_turn(self.board.turn.team, cx),
            _ => {}
        }

        let (is_over, cuts_turn) = (self.board.phase == Phase::Over, drops_turn && before.is_in_play());
        let shows_word = cuts_turn && !before.options.has_rounds();
        let effect = match (is_over, regrouped, cuts_turn) {
            (true, ..) => Effect::GameEnds,
            (_, true, _) => Effect::Regroups,
            (.., true) => Effect::RoundEnds,
            _ => Effect::PlayGoesOn,
        };
        // The end of a game shows all that was in the hat.
        Departure { effect, reveals: shows_word || (is_over && before.options.hat) }
    }

    /// A word that the table has been guessing at is shown. One that was only read is not, and nor is the Hat's.
    fn drop_word(&mut self, before: &Board, leaver: Seat, cx: &mut dyn Context) {
        if before.options.has_rounds() {
            self.return_word(true, cx);
        } else if before.phase == Phase::Read {
            self.put_back();
        } else if let Some(word) = self.word() {
            let dropped = Played::Dropped(word.clone(), leaver);
            cx.reveal(Viewer::Table, Event::Played(dropped.clone()));
            (self.board.last, self.board.last_drawing) = (Some(dropped), None);
        }
    }
}

impl Board {
    /// Playing together, keeps the lap where it was `before` the `leaver` went. Returns whether all have had their turn.
    fn keep_lap(&mut self, before: &Board, leaver: Seat, is_reviewed: bool) -> bool {
        let (played, players) = (before.turns_this_lap(), self.team().members.len());
        let had_played =
            before.options.together && before.team().members.iter().rev().take(played).any(|&one| one == leaver);
        let played = played - usize::from(had_played);
        // A list that is being corrected is still to count as a turn.
        self.set_turns_this_lap(if is_reviewed { played.min(players - 1) } else { played });
        played >= players
    }

    /// Makes the teams whole again after the one at `short` has lost a player, and returns the news of it.
    /// Teams keep their cards for as long as there are two players for each.
    fn regroup(&mut self, short: usize) -> Vec<Event> {
        if self.everybody().len() >= 2 * self.teams.len() {
            let missing = 2usize.saturating_sub(self.teams[short].members.len());
            (0..missing).filter_map(|_| self.lend_to(short)).collect()
        } else if self.teams.len() > 2 {
            self.disband_smallest()
        } else {
            self.merge();
            vec![Event::Merged]
        }
    }

    /// The largest team gives up the player whose turn is furthest off.
    fn lend_to(&mut self, short: usize) -> Option<Event> {
        let lent = self.teams.iter_mut().max_by_key(|team| team.members.len())?.members.pop()?;
        self.teams[short].members.push(lent);
        Some(Event::Joined(lent, self.teams[short].badge.clone()))
    }

    fn disband_smallest(&mut self) -> Vec<Event> {
        let smallest = self.smallest_team();
        let Team { members, .. } = self.teams.remove(smallest);
        let on_turn = usize::from(self.turn.team);
        self.turn.team = ((on_turn - usize::from(smallest < on_turn)) % self.teams.len()) as u8;
        members.into_iter().map(|member| self.place(member, self.smallest_team())).collect()
    }

    /// The team on turn takes in the other, and its cards.
    fn merge(&mut self) {
        self.teams.rotate_left(self.turn.team.into());
        for Team { members, cards, .. } in self.teams.split_off(1) {
            self.teams[0].members.extend(members);
            self.teams[0].cards = self.teams[0].cards.saturating_add(cards);
        }
        (self.turn.team, self.options.together, self.merged) = (0, true, true);
    }

    fn place(&mut self, seat: Seat, team: usize) -> Event {
        self.teams[team].members.push(seat);
        Event::Joined(seat, self.teams[team].badge.clone())
    }

    /// The team with the fewest members; of equals, not one that is guessing now.
    fn smallest_team(&self) -> usize {
        let is_guessing = |team| self.is_in_play() && team == usize::from(self.turn.team);
        (0..self.teams.len()).min_by_key(|&team| (self.teams[team].members.len(), is_guessing(team))).unwrap_or(0)
    }
}
