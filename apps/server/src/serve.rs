//! Starts a server, runs its loop, and tells the players when it stops.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::MissedTickBehavior;
use warpfleet_content::{Diagnostic, SearchPath, ServerConfig};
use warpfleet_net::transport::{self, random_bytes};
use warpfleet_net::{FRAME, HostKey};

use crate::args::Args;
use crate::door::Door;
use crate::game::{Game, Input, Settings};
use crate::log::Log;
use crate::reload::Reloader;

const MAX_QUEUED_INPUTS: usize = 1024;
/// How long stopping waits for its last packets to be sent.
const GOODBYE: Duration = Duration::from_millis(300);

fn failure(what: &str, error: impl std::fmt::Display) -> Vec<Diagnostic> {
    vec![Diagnostic::error("", format!("{what}: {error}"))]
}

pub fn serve(args: &Args) -> Result<(), Vec<Diagnostic>> {
    let log = Log(args.output);
    let search_path = SearchPath::new(args.content.clone());
    search_path.validate().map_err(|error| vec![error])?;
    // A public server's settings, or mistakes in them, have no bearing on a scenario played alone.
    let is_self_contained = args.single_player && args.scenario.is_some();
    let config = if is_self_contained { ServerConfig::default() } else { ServerConfig::load(&search_path)? };
    let scenario = args.scenario.as_ref().unwrap_or(&config.scenario);
    let (search_path, scenario) = search_path.with_scenario(scenario).map_err(|error| vec![error])?;

    let no_randomness = |error| failure("can't draw a secret", error);
    let seed = args.seed.map_or_else(|| random_bytes().map(u32::from_le_bytes).map(u64::from), Ok);
    let host_key = args.single_player.then(|| random_bytes().map(HostKey::from_bytes)).transpose();
    let settings = Settings {
        seed: seed.map_err(no_randomness)?,
        host_key: host_key.map_err(no_randomness)?,
        skill: args.skill,
        player_limit: args.player_limit.unwrap_or(config.player_limit).into(),
        intermission: (!args.single_player).then(|| Duration::from_secs(args.intermission.into())),
    };
    let (inputs, queued_inputs) = mpsc::channel(MAX_QUEUED_INPUTS);
    let (_reloader, loaded) = Reloader::start(search_path, scenario, settings.seed, inputs.clone())?;
    let mut warnings = loaded.warnings.clone();
    let banned = if args.single_player { Vec::new() } else { banned_addresses(&config, &mut warnings) };
    if !args.single_player && args.meta_server.as_ref().or(config.meta_server.as_ref()).is_some() {
        warnings.push(Diagnostic::warning("server-config", "this version can't be listed on a meta-server"));
    }

    let address = match args.single_player {
        true => SocketAddr::new(Ipv4Addr::LOCALHOST.into(), 0),
        false => SocketAddr::new(args.bind, args.port.unwrap_or(config.port)),
    };
    let runtime = tokio::runtime::Runtime::new().map_err(|error| failure("can't start", error))?;
    runtime.block_on(async {
        let cant_listen = |error| failure(&format!("can't listen on UDP {address}"), error);
        let endpoint = transport::listen(address).map_err(cant_listen)?;
        let address = endpoint.local_addr().map_err(cant_listen)?;
        let scenario_name = loaded.content.scenario.name.clone();
        let game = Game::new(settings, loaded, log).map_err(|error| failure("can't start the battle", error))?;
        tokio::spawn(Door { banned, inputs, log }.admit_all(endpoint.clone()));
        log.listening(address, &scenario_name, settings.host_key, &warnings);
        play(game, queued_inputs, stop_signal(args.single_player)).await;
        log.stopped();
        let _ = tokio::time::timeout(GOODBYE, endpoint.wait_idle()).await;
        Ok(())
    })
}

fn banned_addresses(config: &ServerConfig, warnings: &mut Vec<Diagnostic>) -> Vec<IpAddr> {
    let addresses = config.banned.iter().filter_map(|entry| {
        let address = entry.parse().map(|address: IpAddr| address.to_canonical());
        let unenforced = || Diagnostic::warning("banned", format!("`{entry}` isn't an IP address, so it bans nobody"));
        address.inspect_err(|_| warnings.push(unenforced())).ok()
    });
    addresses.collect()
}

async fn play(mut game: Game, mut inputs: mpsc::Receiver<Input>, stop: impl Future<Output = ()>) {
    let mut frames = tokio::time::interval(FRAME);
    // An overloaded server slows down instead of falling ever further behind.
    frames.set_missed_tick_behavior(MissedTickBehavior::Skip);
    tokio::pin!(stop);
    loop {
        tokio::select! {
            _ = frames.tick() => game.frame(),
            Some(input) = inputs.recv() => game.take(input),
            () = &mut stop => return game.shut_down(),
        }
    }
}

/// Waits for Ctrl+C, a request to terminate or, for a child, the end of its parent.
async fn stop_signal(is_child: bool) {
    let (tell_parent_ended, parent_ended) = oneshot::channel();
    if is_child {
        warpfleet_cli::child::when_parent_ends(move || drop(tell_parent_ended));
    }
    tokio::select! {
        Ok(()) = tokio::signal::ctrl_c() => {}
        Some(()) = terminated() => {}
        Err::<(), _>(_) = parent_ended, if is_child => {}
        else => std::future::pending().await,
    }
}

/// What a service manager sends.
async fn terminated() -> Option<()> {
    #[cfg(unix)]
    let signal = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate());
    #[cfg(windows)]
    let signal = tokio::signal::windows::ctrl_close();
    signal.ok()?.recv().await
}
