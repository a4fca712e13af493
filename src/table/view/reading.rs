//! The board in words, for a screen reader.

use rules::{Cell, Outcome, Seat};

use super::{Grid, Scene, Sends, Spot, narration};
use crate::words::{Message, say};

pub fn square_label(spot: &Spot, letters: bool) -> Message {
    let label = say("square.label")
        .with("number", u8::from(spot.square))
        .with("place", narration::square(spot.square))
        .with(
            "content",
            spot.mark.map_or_else(|| say("square.empty"), |seat| narration::mark(seat, letters)),
        );
    let details = [
        spot.age.map(|age| say("square.age").with("age", age)),
        spot.accent.map(|accent| say(accent.names().1)),
        spot.sends.map(|sends| match sends {
            Sends::To(board) => say("square.sends").with("board", narration::board(board)),
            Sends::Anywhere => say("square.frees"),
        }),
    ];
    details.into_iter().flatten().fold(label, |label, detail| detail.with("square", label))
}

/// A small board's place, and who holds it.
pub fn board_label(grid: &Grid, letters: bool) -> Option<Message> {
    let place = grid.place?;
    let label = match (grid.claim, grid.open_to) {
        (Some(Outcome::Win(seat)), _) => say("board.won").with("mark", narration::mark(seat, letters)),
        (Some(Outcome::Draw), _) => say("board.drawn"),
        (None, Some(_)) => say("board.in-play"),
        (None, None) => say("board.undecided"),
    };
    Some(label.with("board", narration::board(place)))
}

/// The large board, if there is one, and then the board in play. With a choice of boards, that is
/// the one that has the focus.
pub fn position(scene: &Scene, focused: Option<&Grid>, letters: bool) -> Vec<Message> {
    let mut sentences = Vec::new();
    if scene.grids.len() > 1 {
        for claim in [Outcome::Win(Seat::Bee), Outcome::Win(Seat::Sunflower), Outcome::Draw] {
            let boards = scene.grids.iter().filter(|grid| grid.claim == Some(claim));
            let sentence = match claim {
                Outcome::Win(seat) => say("reading.won").with("mark", narration::mark(seat, letters)),
                Outcome::Draw => say("reading.drawn"),
            };
            let places = list(&mut boards.filter_map(|grid| grid.place).map(narration::board));
            sentences.extend(places.map(|places| sentence.with("places", places)));
        }
        if sentences.is_empty() {
            sentences.push(say("reading.none-won"));
        }
    }
    let mut open = scene.grids.iter().filter(|grid| grid.open_to.is_some());
    let grid = match (open.next(), open.next()) {
        (Some(only), None) => Some(only),
        (Some(first), Some(_)) => {
            sentences.push(say("status.any-board"));
            focused.or(Some(first))
        }
        _ => focused.or(scene.grids.first()),
    };
    if let Some(grid) = grid {
        sentences.extend(board_label(grid, letters).map(|label| say("reading.board").with("board", label)));
        let spot = |cell: Cell| grid.spots[usize::from(cell.number() - 1)];
        sentences.extend(marks(&|cell| (spot(cell).mark, spot(cell).age), letters));
    }
    sentences
}

/// Where each seat's marks are on one grid, in the order in which they vanish if they do. `at` gives a
/// cell's mark and its age.
pub fn marks(at: &dyn Fn(Cell) -> (Option<Seat>, Option<u8>), letters: bool) -> Vec<Message> {
    let mut sentences = Vec::new();
    for seat in Seat::ALL {
        let aged = |age| Cell::ALL.into_iter().filter(move |&cell| at(cell) == (Some(seat), age));
        let key = if aged(Some(2)).next().is_some() { "reading.aged-marks" } else { "reading.marks" };
        let in_order = [None, Some(1), Some(2), Some(3)].into_iter().flat_map(aged);
        let places = list(&mut in_order.map(|cell| narration::square(cell.into())));
        let sentence = say(key).with("mark", narration::mark(seat, letters));
        sentences.extend(places.map(|places| sentence.with("places", places)));
    }
    if sentences.is_empty() {
        sentences.push(say("reading.empty"));
    }
    sentences
}

fn list(items: &mut dyn Iterator<Item = Message>) -> Option<Message> {
    items.reduce(|list, item| say("reading.list").with("list", list).with("item", item))
}
