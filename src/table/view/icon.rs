/// A line drawing on a 24 × 24 grid, as an SVG path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const BOOK: Self = Self("M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14");
    pub const BRING_BACK: Self = Self("M4 12a8 8 0 103-6.2L4 9m0-5v5h5");
    pub const BULB: Self = Self("M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zm1 4h4");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const COMPUTER: Self = Self("M12 3v3M5 6h14v13H5zM2 11v3m20-3v3M9 11v1m6-1v1m-5 4h4");
    pub const CROWN: Self = Self("M5 18L3 7l5 4 4-7 4 7 5-4-2 11z");
    pub const FLAG: Self = Self("M5 21V4q4-2 7 0t7 0v9q-4 2-7 0t-7 0");
    pub const FORWARD: Self = Self("M9 5l7 7-7 7");
    pub const LINK: Self =
        Self("M10 14a4 4 0 006 0l4-4a4 4 0 00-6-6l-1 1m1 5a4 4 0 00-6 0l-4 4a4 4 0 006 6l1-1");
    pub const MAGNIFIER: Self = Self("M10 4a6 6 0 100 12 6 6 0 000-12m5 11l5 5");
    pub const PENCIL: Self = Self("M4 20l1-5L16 4l4 4L9 19zM13 7l4 4");
    pub const PLAY: Self = Self("M8 5l11 7-11 7z");
    pub const PLUS: Self = Self("M12 5v14M5 12h14");
    pub const PUZZLE: Self = Self("M4 8h5a2.5 2.5 0 113 0h5v4a2.5 2.5 0 110 3v5H4v-5a2 2 0 100-3z");
    pub const SLIDERS: Self =
        Self("M4 7h7m6 0h3M4 17h3m6 0h7M14 4a3 3 0 100 6 3 3 0 000-6M10 14a3 3 0 100 6 3 3 0 000-6");
    pub const SOUND_OFF: Self = Self("M3 9v6h4l5 4V5L7 9zm13 0l5 6m0-6l-5 6");
    pub const SOUND_ON: Self = Self("M3 9v6h4l5 4V5L7 9zm13 0q2 3 0 6m3-9q4 6 0 12");
    pub const STACK: Self = Self("M3 8h13v13H3zm5-4h12v12M9.5 8v13M3 14.5h13");
    pub const STOP: Self = Self("M6 6h12v12H6z");
    pub const SWAP: Self = Self("M4 8h15l-4-4M20 16H5l4 4");
    pub const TICK: Self = Self("M5 13l5 5 9-11");
    pub const TROPHY: Self = Self("M7 4h10v6a5 5 0 01-10 0zM7 6H3q0 6 5 6m9-6h4q0 6-5 6m-4 3v5m-4 0h8");
    pub const UNDO: Self = Self("M9 5L4 10l5 5m-5-5h10a5 5 0 010 10h-2");

    /// Whether it turns round in a language that runs from right to left.
    pub fn points_the_way(self) -> bool {
        [Self::BACK, Self::FORWARD, Self::PLAY, Self::UNDO].contains(&self)
    }
}
