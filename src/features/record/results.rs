//! One page of results, the newest first.

use model::{
    id::Id,
    people::{DisplayName, Player},
    record::{Record, TournamentResult},
    tournament::{ROUNDS_TO_WIN, Tournament},
};
use rules::{Round, Seat};

use crate::{
    table::view::narration,
    words::{Message, Words, say},
};

const PER_PAGE: usize = 8;

#[derive(Clone, PartialEq)]
pub struct Results {
    pub rows: Vec<ResultRow>,
    /// Which of them these are, if they take more than one page.
    pub range: Option<Message>,
    /// The pages on either side.
    pub newer: Option<usize>,
    pub older: Option<usize>,
}

#[derive(Clone, PartialEq)]
pub struct ResultRow {
    pub result: TournamentResult,
    pub summary: Message,
    /// Who played it, less any computer: the player whose page it is on, or else the winner, first.
    pub people: Vec<(Seat, DisplayName)>,
    /// `None` for a result that was entered in an event.
    pub score: Option<Message>,
    /// What sets it apart: a length other than three, and rounds lost on time.
    pub remarks: Vec<Message>,
    pub is_removed: bool,
    /// Its moves were kept, so it can be reviewed.
    pub has_moves: bool,
}

impl Results {
    /// A page of one player's results, or of everyone's. One that was `removed` keeps its row.
    pub fn of(
        record: &Record,
        player: Option<Player>,
        page: usize,
        removed: Option<TournamentResult>,
    ) -> Self {
        let mut results = record.latest_results(player, (page + 1) * PER_PAGE);
        let removed = removed.as_ref().filter(|removed| record.is_removed(removed.id));
        if let Some(removed) = removed {
            results.insert(results.partition_point(|result| result.order > removed.order), removed);
        }
        let kept = player.map_or(record.results().count(), |player| record.tally(player).played as usize);
        let total = kept + usize::from(removed.is_some());
        // The record may have shrunk in another tab.
        let page = page.min(total.saturating_sub(1) / PER_PAGE);
        let first = page * PER_PAGE;
        let last = total.min((page + 1) * PER_PAGE);
        let row = |result| ResultRow {
            is_removed: Some(result) == removed,
            ..ResultRow::of(record, result, player)
        };
        Self {
            rows: results.into_iter().take(last).skip(first).map(row).collect(),
            range: (total > PER_PAGE).then(|| {
                say("record.range").with("first", first + 1).with("last", last).with("total", total)
            }),
            newer: page.checked_sub(1),
            older: (last < total).then_some(page + 1),
        }
    }

    /// Every result on one page, to print.
    pub fn all(record: &Record, player: Option<Player>) -> Self {
        let results = record.latest_results(player, usize::MAX).into_iter();
        let rows = results.map(|result| ResultRow::of(record, result, player)).collect();
        Self { rows, range: None, newer: None, older: None }
    }

    /// Finding moves takes a replay, so it is done only for the rows on show.
    #[must_use]
    pub fn with_moves(mut self, moves: impl Fn(Id) -> Option<Tournament>) -> Self {
        for row in self.rows.iter_mut().filter(|row| !row.is_removed) {
            let Some(tournament) = moves(row.result.id) else { continue };
            row.has_moves = true;
            let on_time = tournament.rounds().filter_map(Round::out_of_time).count();
            if on_time > 0 {
                row.remarks.push(say("record.on-time").count(on_time));
            }
        }
        self
    }
}

impl ResultRow {
    fn of(record: &Record, result: &TournamentResult, player: Option<Player>) -> Self {
        let winner = result.champion();
        let won = result.score[winner];
        let first = player.and_then(|player| record.seat_in(result, player)).unwrap_or(winner);
        let person = |seat: Seat| Some((seat, record.people().name(result.players[seat].person()?)));
        let is_short = !result.is_entered && won != ROUNDS_TO_WIN;
        Self {
            people: [first, first.other()].into_iter().filter_map(person).collect(),
            result: *result,
            summary: narration::result_summary(record, result),
            score: (!result.is_entered)
                .then(|| say("record.score").with("won", won).with("lost", result.score[winner.other()])),
            remarks: Vec::from_iter(is_short.then(|| say("event.first-to").with("goal", won))),
            is_removed: false,
            has_moves: false,
        }
    }

    /// Its rules and its day.
    pub fn when(&self, words: &Words) -> Message {
        let date = words.date(self.result.at);
        say("record.when").with("rules", narration::rules(self.result.rules)).with("date", date.as_str())
    }
}
