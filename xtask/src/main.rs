//! Set-up, tests and benchmarks. It has no dependencies, so that it builds before any system package is there.

mod packages;

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};

const USAGE: &str = "\
Usage: cargo xtask TASK

  run [ARGS]      Build the programs and open the editor, passing it ARGS
  test [ARGS]     Check formatting and lints, then run the tests, passing `cargo test` ARGS
  bench [NAME]    Run the benchmarks, or the one named
  art [NAME...]   Generate the shipped models and sounds again
  setup           Only install the missing system packages";

fn main() -> ExitCode {
    let mut args = std::env::args_os().skip(1);
    let task = args.next().unwrap_or_default();
    let rest: Vec<OsString> = args.collect();
    let result = match task.to_str() {
        Some("run") => run(&rest),
        Some("test") => test(&rest),
        Some("bench") => bench(&rest),
        Some("art") => execute(cargo("run --package warpfleet-art --").args(rest)),
        Some("setup") => packages::ensure(packages::Purpose::Test),
        Some("help" | "--help" | "-h") => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    result.map_or_else(
        |message| {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(args: &[OsString]) -> Result<(), String> {
    packages::ensure(packages::Purpose::Run)?;
    execute(&mut cargo("build --release"))?;
    execute(cargo("run --quiet --release --bin warpfleet-editor --").args(args))
}

fn test(args: &[OsString]) -> Result<(), String> {
    packages::ensure(packages::Purpose::Test)?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    execute(cargo("fmt --all --check").current_dir(&root))?;
    execute(cargo("clippy --locked --workspace --all-targets -- -D warnings").current_dir(&root))?;
    execute(cargo("test --locked --workspace --no-fail-fast").args(args).current_dir(&root))
}

fn bench(names: &[OsString]) -> Result<(), String> {
    packages::ensure(packages::Purpose::Test)?;
    let (name, args) = names.split_first().map_or(("*".as_ref(), names), |(name, args)| (name.as_os_str(), args));
    execute(cargo("bench --bench").arg(name).arg("--").args(args))
}

fn cargo(words: &str) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.args(words.split(' '));
    // Build scripts watch the variables that `cargo run` set for this program, and would rebuild on every change.
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
            command.env_remove(name);
        }
    }
    command
}

fn execute(command: &mut Command) -> Result<(), String> {
    let words: Vec<_> = [command.get_program()].into_iter().chain(command.get_args()).collect();
    let line = words.join(" ".as_ref()).to_string_lossy().into_owned();
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`{line}` failed ({status})")),
        Err(error) => Err(format!("cannot start `{line}`: {error}")),
    }
}
