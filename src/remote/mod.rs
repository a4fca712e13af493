//! A match between two screens.
