//! A tournament in the release build, as players meet it.

mod access;
mod board;
mod champion;
mod clock;
mod computer;
mod faults;
mod habits;
mod hints;
mod languages;
mod layout;
mod moments;
mod names;
mod new_game;
mod random;
mod rounds;
mod second_press;
mod tabs;
