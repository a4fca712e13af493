//! What a tablet shows, worked out from its state.

use model::{
    people::DisplayName,
    tournament::{Phase, Tournament},
};
use rules::{BySeat, Outcome, Seat};

use super::Tablet;
use crate::{
    table::view::{Headline, PanelView, narration},
    words::{Message, say},
};

/// The match at the desk that is on the screen.
#[derive(Clone, PartialEq)]
pub struct TabletMatch {
    pub number: u8,
    pub names: BySeat<DisplayName>,
    pub board: Tournament,
    /// How it ended, once it has.
    pub result: Option<Outcome>,
    /// A league takes a draw, so after a drawn round a pair who are level may stop.
    pub may_draw: bool,
}

impl TabletMatch {
    pub fn of(tablet: &Tablet) -> Option<Self> {
        let desk = tablet.play.seated?;
        let (number, names) = tablet.link.desks.get(desk)?;
        let board = tablet.board(desk);
        let result = match board.phase() {
            Phase::Champion(seat) => Some(Outcome::Win(seat)),
            Phase::Playing(_) | Phase::RoundOver(_) => {
                tablet.play.drawn.contains(&desk).then_some(Outcome::Draw)
            }
        };
        let BySeat([bee, sunflower]) = board.score();
        let may_draw =
            tablet.link.round.is_some() && bee == sunflower && matches!(board.phase(), Phase::RoundOver(_));
        let names = BySeat::new(|seat| DisplayName::Name(names[seat].as_str().into()));
        Some(Self { number: *number, names, board, result, may_draw })
    }

    pub fn headline(&self) -> Headline {
        let about = |seat: Seat, key| (Some(seat), say(key).with("name", self.names[seat].clone()));
        let (seat, title) = match self.board.phase() {
            Phase::Playing(seat) => about(seat, "header.turn"),
            Phase::RoundOver(Outcome::Win(seat)) => about(seat, "header.round-won"),
            Phase::RoundOver(Outcome::Draw) => (None, say("header.draw")),
            Phase::Champion(seat) => about(seat, "header.match-won"),
        };
        let detail = say("tablet.detail")
            .with("desk", self.number)
            .with("rules", narration::rules(self.board.rules()))
            .with("goal", self.board.goal());
        Headline { seat, title, detail, festive: self.board.is_won() }
    }

    pub fn panel(&self, seat: Seat) -> PanelView {
        PanelView::for_guest(self.names[seat].clone(), &self.board, seat)
    }

    /// The last move, and what comes next.
    pub fn narration(&self) -> Vec<Message> {
        let round = self.board.round();
        let sentences = [
            narration::last_move(&self.names, round),
            Some(self.headline().title),
            narration::where_to_play(round),
        ];
        sentences.into_iter().flatten().collect()
    }

    /// The result, as the teacher enters it.
    pub fn verdict(&self) -> Option<Message> {
        let (sentence, first) = match self.result? {
            Outcome::Win(seat) => {
                let score = self.board.score();
                (say("event.played").with("won", score[seat]).with("lost", score[seat.other()]), seat)
            }
            Outcome::Draw => (say("event.drawn"), Seat::Bee),
        };
        Some(
            sentence.with("name", self.names[first].clone()).with("other", self.names[first.other()].clone()),
        )
    }
}
