//! A match with a friend on another screen.
