use super::Screen;

pub const SCREENS: &[Screen] = &[];
