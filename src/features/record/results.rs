//! One page of results, the newest first.

use model::{
    id::Id,
    people::{DisplayName, Player},
    record::{Record, TournamentResult},
};
use rules::Seat;

use crate::{
    table::view::narration,
    words::{Message, say},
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
        let row = |result: &TournamentResult| {
            let winner = result.champion();
            let loser = result.champion().other();
            let first = player.and_then(|player| record.seat_in(result, player)).unwrap_or(winner);
            let person = |seat: Seat| Some((seat, record.people().name(result.players[seat].person()?)));
            ResultRow {
                people: [first, first.other()].into_iter().filter_map(person).collect(),
                result: *result,
                summary: narration::result_summary(record, result),
                score: (!result.is_entered).then(|| {
                    say("record.score").with("won", result.score[winner]).with("lost", result.score[loser])
                }),
                is_removed: Some(result) == removed,
                has_moves: false,
            }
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

    /// Finding moves takes a replay, so it is done only for the rows on show.
    #[must_use]
    pub fn with_moves(mut self, has_moves: impl Fn(Id) -> bool) -> Self {
        for row in &mut self.rows {
            row.has_moves = !row.is_removed && has_moves(row.result.id);
        }
        self
    }
}
