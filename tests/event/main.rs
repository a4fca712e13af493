//! The cup and the league, the lists that they start from and the sheets that they give.

#[path = "../support/browser.rs"]
mod browser;
mod classes;
mod cup;
mod desks_link;
mod games;
mod helpers;
mod league;
mod lists;
mod migration;
mod pairing;
mod register;
mod spreadsheet;
mod stored;
#[path = "../support/mod.rs"]
mod support;
mod walk;
