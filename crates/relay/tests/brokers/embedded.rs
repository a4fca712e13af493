//! The relay that `scripts/serve` starts.

use std::process::Command;

use crate::{
    check_the_size_limit,
    server::{RunningProgram, free_port},
};

#[test]
fn it_keeps_to_the_size_limit() {
    let (port, mut command) = (free_port(), Command::new(env!("CARGO_BIN_EXE_relay")));
    command.arg(format!("127.0.0.1:{port}"));
    let _relay = RunningProgram::start(command);
    check_the_size_limit(port);
}
