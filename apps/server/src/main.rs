fn main() -> std::process::ExitCode {
    warpfleet_server::run(std::env::args_os())
}
