//! The picture that a champion shares. Its colours are the light theme's.

use rules::{Cell, Outcome, Seat};
use wasm_bindgen::JsValue;

use super::ChampionView;
use crate::{
    browser::{
        address,
        canvas::{Canvas, CanvasArea},
    },
    components::token::TokenArt,
    table::view::{Grid, Icon, Scene, line_path, place},
    words::{Words, say},
};

const INK: &str = "#33260f";
const GOLD: &str = "#ffcf3f";
const ROUNDED: &str = "M8 0h84q8 0 8 8v84q0 8-8 8H8q-8 0-8-8V8q0-8 8-8z";
const STROKES: &str = "M33.3 2v96M66.7 2v96M2 33.3h96M2 66.7h96";
const RAYS: &str = "M50 15l-59-99h40zl19-99h40zl99-59v40zl99 19v40zl80 99h-45zl15 99h-30zl-35 99h-45z\
    l-99 59v-40zl-99-19v-40z";

/// A seat's fill and outline.
fn colours(seat: Seat) -> (&'static str, &'static str) {
    match seat {
        Seat::Bee => ("#ffe29a", "#e8960c"),
        Seat::Sunflower => ("#a9dfa4", "#2f8a4a"),
    }
}

pub fn paint(view: &ChampionView, words: &Words, letters: bool) -> Result<Canvas, JsValue> {
    let painter = Painter { canvas: Canvas::new()?, letters };
    let whole = CanvasArea::WHOLE;
    let canvas = &painter.canvas;
    canvas.fill(whole, "M0 0h100v100H0z", "#ffe590")?;
    canvas.fill(whole, RAYS, "#fff4c7")?;
    canvas.fill(whole, "M0 80q25-9 52-2t48-4v26H0z", "#c6e0a0")?;
    canvas.fill(whole, "M0 88q40-6 100 1v11H0z", "#aed489")?;

    painter.token(whole.inner(42.0, 8.5, 16.0), view.seat)?;
    let crown = whole.inner(44.5, 1.6, 11.0).with_units(24.0);
    canvas.fill(crown, Icon::CROWN.0, GOLD)?;
    canvas.stroke(crown, Icon::CROWN.0, "#864c00", 1.0)?;
    canvas.write(whole, &words.bare(view.name.clone()), 33.0, 8, INK)?;
    canvas.write(whole, &words.say(&view.feat), 39.5, 4, INK)?;
    painter.board(whole.inner(28.0, 43.0, 44.0), &view.scene)?;
    canvas.write(whole, &words.say(&say("loading.title")), 93.0, 4, INK)?;
    canvas.write(whole, site_address(&address::bare()), 97.5, 3, INK)?;
    Ok(painter.canvas)
}

/// An address as a person would type it.
fn site_address(address: &str) -> &str {
    let address = address.split_once("://").map_or(address, |(_, rest)| rest);
    address.trim_end_matches("index.html").trim_end_matches('/')
}

/// One of the nine parts of an area.
fn part(area: CanvasArea, cell: Cell, margin: f64) -> CanvasArea {
    let (column, row) = place(cell);
    let third = 100.0 / 3.0;
    area.inner(f64::from(column) * third + margin, f64::from(row) * third + margin, third - 2.0 * margin)
}

struct Painter {
    canvas: Canvas,
    letters: bool,
}

impl Painter {
    fn board(&self, card: CanvasArea, scene: &Scene) -> Result<(), JsValue> {
        self.canvas.fill(card, ROUNDED, "#fffefa")?;
        let board = card.inner(3.5, 3.5, 93.0);
        self.canvas.stroke(board, STROKES, "#e6cf9c", 1.2)?;
        if let Some(winner) = scene.winner {
            for line in &scene.lines {
                self.canvas.stroke(board.with_units(6.0), &line_path(line), colours(winner).1, 0.2)?;
            }
        }
        let area = |grid: &Grid| grid.place.map_or(board, |cell| part(board, cell, 2.0));
        scene.grids.iter().try_for_each(|grid| self.grid(area(grid), grid))
    }

    fn grid(&self, area: CanvasArea, grid: &Grid) -> Result<(), JsValue> {
        if let Some(Outcome::Win(seat)) = grid.claim {
            return self.token(area.inner(7.0, 7.0, 86.0), seat);
        }
        let mut marks = grid.spots.iter().filter_map(|spot| Some((spot.square.cell, spot.mark?)));
        marks.try_for_each(|(cell, seat)| self.token(part(area, cell, 4.0), seat))
    }

    fn token(&self, area: CanvasArea, seat: Seat) -> Result<(), JsValue> {
        let art = TokenArt::of(seat);
        let (fill, outline) = colours(seat);
        self.canvas.fill(area, art.shape, fill)?;
        self.canvas.stroke(area, art.shape, outline, 3.0)?;
        self.canvas.write(area, if self.letters { art.letter } else { art.emoji }, 69.0, 54, INK)
    }
}

#[test]
fn the_picture_has_the_address_without_what_nobody_types() {
    assert_eq!(site_address("https://example.org/games/bee/index.html"), "example.org/games/bee");
    assert_eq!(site_address("http://192.168.1.5:8080/"), "192.168.1.5:8080");
}
