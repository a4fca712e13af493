use rules::{Position, Seat, Square};
use yew::prelude::*;

use crate::table::view::place;

#[derive(PartialEq, Properties)]
pub struct BoardPictureProps {
    pub position: Position,
}

/// A board in three paths, so that a list of a hundred stays light. The bee's marks are square and the
/// sunflower's round.
#[component]
pub fn BoardPicture(BoardPictureProps { position }: &BoardPictureProps) -> Html {
    let is_nested = position.squares().any(|square| square.board.is_some());
    let dot = |square: Square| {
        let outer = square.board.map_or((0, 0), place);
        let inner = place(square.cell);
        let centre =
            |outer: u8, inner: u8| if is_nested { outer * 30 + inner * 9 + 6 } else { inner * 30 + 15 };
        format!("M{} {}h0", centre(outer.0, inner.0), centre(outer.1, inner.1))
    };
    let marks = |seat: Seat| {
        String::from_iter(position.squares().filter(|&square| position.mark(square) == Some(seat)).map(dot))
    };
    html! {
        <svg class={classes!("board-picture", is_nested.then_some("fine"))} viewBox="0 0 90 90" aria-hidden="true">
            <path class="ruling" d="M30 3v84M60 3v84M3 30h84M3 60h84" />
            for seat in Seat::ALL {
                <path class={seat.word()} d={marks(seat)} />
            }
        </svg>
    }
}
