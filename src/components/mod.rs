//! The board, the player panel, the turn header, and what every screen shares.
//! Props in, callbacks out, one component to a file.

pub mod action_bar;
pub mod alert;
pub mod animal;
pub mod board;
pub mod button;
pub mod celebration;
pub mod clock;
pub mod control_button;
pub mod csv_button;
pub mod dialog;
pub mod game_actions;
pub mod glyph;
pub mod name;
pub mod name_form;
pub mod notices;
pub mod one_moment;
pub mod player_panel;
pub mod print_button;
pub mod removals;
pub mod rule_tabs;
pub mod scores;
pub mod text;
pub mod token;
pub mod toolbar;
pub mod trophy;
pub mod turn_header;
pub mod way_back;
