//! The `warpfleet-game` program.

fn main() -> std::process::ExitCode {
    warpfleet_game::run(std::env::args_os())
}
