//! Review, ratings, the daily puzzle and the guided game, with the real worker.

mod lesson;
mod puzzle;
mod rating;
mod review;
