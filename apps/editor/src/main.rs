fn main() -> std::process::ExitCode {
    warpfleet_editor::run(std::env::args_os())
}
