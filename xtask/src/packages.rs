//! Finds the system packages that are missing, and installs them where apt can.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::execute;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Run,
    Test,
}

/// How to tell that a package, or another system's equivalent, is there.
enum Sign {
    Program(&'static str),
    Headers(&'static str),
    Library(&'static str),
}

use Sign::{Headers, Library, Program};

/// Debian's package names.
const TO_RUN: &[(&str, Sign)] = &[
    ("g++", Program("c++")),
    ("pkg-config", Program("pkg-config")),
    ("libasound2-dev", Headers("alsa")),
    ("libudev-dev", Headers("libudev")),
    ("libxkbcommon-x11-0", Library("libxkbcommon-x11.so.0")),
    ("libx11-xcb1", Library("libX11-xcb.so.1")),
    ("libxcursor1", Library("libXcursor.so.1")),
    ("libxi6", Library("libXi.so.6")),
    ("libxrandr2", Library("libXrandr.so.2")),
    ("libgl1", Library("libGL.so.1")),
    ("libegl1", Library("libEGL.so.1")),
    // It brings Mesa's drivers, the software renderer among them.
    ("libglx-mesa0", Library("libGLX_mesa.so.0")),
];
const TO_TEST: &[(&str, Sign)] = &[("xvfb", Program("Xvfb")), ("xdotool", Program("xdotool"))];

pub fn ensure(purpose: Purpose) -> Result<(), String> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let libraries = output_of(Command::new("/sbin/ldconfig").arg("-p")).unwrap_or_default();
    let missing: Vec<&str> = (TO_RUN.iter().chain(if purpose == Purpose::Test { TO_TEST } else { &[] }))
        .filter(|(_, sign)| !match sign {
            Program(name) => on_path(name),
            Headers(name) => output_of(Command::new("pkg-config").args(["--exists", name])).is_some(),
            Library(name) => libraries.contains(name),
        })
        .map(|(package, _)| *package)
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    let names = missing.join(" ");
    eprintln!("Missing system packages: {names}");
    install(&missing).map_err(|cause| {
        format!("{cause}\nInstall these Debian packages, or your system's equivalents, and try again:\n  {names}")
    })
}

fn install(packages: &[&str]) -> Result<(), String> {
    if !on_path("apt-get") {
        return Err("this system has no apt-get".into());
    }
    let is_root = output_of(Command::new("id").arg("-u")).is_some_and(|id| id.trim() == "0");
    let apt_get = || {
        let mut command = Command::new(if is_root { "env" } else { "sudo" });
        command.args((!is_root).then_some("env")).args(["DEBIAN_FRONTEND=noninteractive", "apt-get"]);
        command
    };
    execute(apt_get().arg("update"))?;
    execute(apt_get().args(["install", "--yes", "--no-install-recommends"]).args(packages))
}

fn on_path(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| Path::is_file(&folder.join(program)))
}

/// What a command prints, if it runs and succeeds.
fn output_of(command: &mut Command) -> Option<String> {
    let output = command.stderr(Stdio::null()).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).into_owned())
}
