//! Handing a backup to the player, and taking one from them.
