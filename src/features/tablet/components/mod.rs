mod desk_list;
mod result_card;
mod screen;
mod session;

pub use self::screen::TabletScreen;
