mod screen;
mod trail;

pub use self::screen::LessonScreen;
