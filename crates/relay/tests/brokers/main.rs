//! Runs each real broker on loopback, from the files in `deploy/`, with its store scaled down.
//! `scripts/test` installs the programs.

#![cfg(target_os = "linux")]

mod client;
mod embedded;
mod mosquitto;
mod nats;
mod server;

use client::BlockingClient;

const MESSAGE_LIMIT: usize = 16 * 1024;

/// A topic of the game's own form and length.
fn topic(game: usize, slot: &str) -> String {
    format!("bee-and-sunflower/{game:032x}/{slot}")
}

/// Leaves a move for the friend in that game, as a player who then closes the page.
fn leave_move(port: u16, game: usize, body: &[u8]) {
    BlockingClient::join(port).retain(&topic(game, "0"), body);
}

/// What a player finds on returning to that game.
fn waiting_moves(port: u16, game: usize) -> Vec<Vec<u8>> {
    let mut player = BlockingClient::join(port);
    player.subscribe(&topic(game, "+"));
    player.heard_so_far(&topic(game, "live"))
}

/// A message at the limit arrives. A larger one neither arrives, nor cuts the player off, nor replaces it.
fn check_the_size_limit(port: u16) {
    let (mut player, largest) = (BlockingClient::join(port), vec![7; MESSAGE_LIMIT]);
    player.subscribe(&topic(0, "+"));
    leave_move(port, 0, &largest);
    for size in [17 * 1024, 70_000] {
        leave_move(port, 0, &vec![8; size]);
    }
    assert_eq!(sizes(player.heard_so_far(&topic(0, "live"))), [MESSAGE_LIMIT]);
    assert_eq!(sizes(waiting_moves(port, 0)), [MESSAGE_LIMIT]);
}

fn sizes(messages: Vec<Vec<u8>>) -> Vec<usize> {
    messages.iter().map(Vec::len).collect()
}
