//! Every test that needs a browser. They are one program, so that they share their browsers.

// Tests start in the order of their names, so the longest are first.
mod all_screens;
mod coach;
mod friend;
mod game;
mod record;
mod site;
