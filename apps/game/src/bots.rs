//! The `bots` command: headless players that fly ships through the computer's own captains.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use serde_json::json;
use warpfleet_ai::{Computer, skill_of};
use warpfleet_cli::{Output, Report};
use warpfleet_content::Diagnostic;
use warpfleet_net::{Client, ConnectOptions, Connection, ContentStore, Ending, FRAME, ShipChoice, Traffic};
use warpfleet_sim::{Command, ShipId};

/// How long a bot without a ship waits before it asks again.
const ASK_INTERVAL: Duration = Duration::from_secs(1);
/// A crowd that knocks all at once overflows a server's socket, and then repeats its packets in step.
const JOINS_PER_FRAME: usize = 16;
const PROGRESS_INTERVAL: Duration = Duration::from_secs(5);

/// Joins a server with headless players, to fill a battle or to measure it
#[derive(clap::Args, Debug)]
pub struct BotsArgs {
    /// The server to join
    #[arg(long, value_name = "HOST:PORT")]
    pub connect: String,
    /// How many players join
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=4096))]
    pub count: u16,
    /// How long they stay
    #[arg(long, value_name = "S", value_parser = parse_seconds)]
    pub seconds: Duration,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e9).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds")
}

pub fn run(args: BotsArgs, output: Output) -> ExitCode {
    output.finish(play(&args, output))
}

fn play(args: &BotsArgs, output: Output) -> anyhow::Result<Report> {
    let runtime = tokio::runtime::Runtime::new()?;
    let store = ContentStore::default();
    let options =
        |number| ConnectOptions { server: args.connect.clone(), name: format!("Bot {number}"), host_key: None };
    runtime.block_on(async {
        let start = Instant::now();
        let mut next_progress = PROGRESS_INTERVAL;
        let mut frames = tokio::time::interval(FRAME);
        frames.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Skip);
        let (mut bots, mut sessions) = (Vec::new(), Vec::new());
        let mut numbers = 1..=args.count;
        while start.elapsed() < args.seconds && (!numbers.is_empty() || bots.iter().any(Bot::is_active)) {
            frames.tick().await;
            for number in numbers.by_ref().take(JOINS_PER_FRAME) {
                let (client, session) = Client::spawn(options(number), store.clone());
                bots.push(Bot::new(client));
                sessions.push(session);
            }
            bots.iter_mut().for_each(Bot::think);
            if !output.json && start.elapsed() >= next_progress {
                let flying = bots.iter().filter(|bot| bot.command.is_some()).count();
                eprintln!("{} s: {flying} of {} in command", next_progress.as_secs(), args.count);
                next_progress += PROGRESS_INTERVAL;
            }
        }
        let report = report(&bots, &args.connect);
        drop(bots);
        for session in sessions {
            session.await?;
        }
        Ok(report)
    })
}

struct Bot {
    client: Client,
    /// The battle and ship that it commands, and the captain who flies it.
    command: Option<((u32, ShipId), Computer)>,
    thought_tick: Option<u32>,
    asked_at: Option<Instant>,
    was_connected: bool,
    has_played: bool,
    ending: Option<Ending>,
    meter: Meter,
}

impl Bot {
    fn new(client: Client) -> Self {
        Self {
            client,
            command: None,
            thought_tick: None,
            asked_at: None,
            was_connected: false,
            has_played: false,
            ending: None,
            meter: Meter::default(),
        }
    }

    fn is_active(&self) -> bool {
        self.ending.is_none()
    }

    fn think(&mut self) {
        let state = self.client.state();
        self.client.drain_events();
        self.was_connected |= state.content.is_some();
        let is_connected = state.connection == Connection::Connected;
        let post = state.battle.as_ref().map(|battle| battle.number).zip(state.commanded()).filter(|_| is_connected);
        self.meter.read(post.map(|_| self.client.traffic()));
        if self.command.as_ref().map(|(post, _)| *post) != post {
            self.command = post.map(|post| (post, Computer::new()));
        }
        if let Connection::Ended(ending) = state.connection {
            self.ending = Some(ending);
        } else if let (Some(((_, ship), computer)), Some(view), Some(content)) =
            (&mut self.command, self.client.view(), state.content)
        {
            self.has_played = true;
            if self.thought_tick.replace(view.tick) == Some(view.tick) {
                return;
            }
            let mut orders = Vec::new();
            computer.command(
                &view,
                &content.rules,
                skill_of(&content, view.faction),
                |other| other != *ship,
                &mut orders,
            );
            for order in orders {
                match order.command {
                    Command::Helm(helm) => self.client.set_helm(helm),
                    Command::Repair(priority) => self.client.set_repair_priority(priority),
                    Command::Mark { index, position_km } => self.client.set_mark(index, position_km),
                    Command::Squadron(order) => self.client.order_squadron(order),
                    Command::SendToDock(member) => self.client.send_to_dock(member),
                    // The server puts a player in the lead by itself.
                    Command::Lead => {}
                }
            }
        } else if is_connected && self.asked_at.is_none_or(|at| at.elapsed() >= ASK_INTERVAL) {
            self.asked_at = Some(Instant::now());
            self.client.take_ship(ShipChoice::Any);
        }
    }
}

/// Adds up what is received while a bot commands a ship.
#[derive(Default)]
struct Meter {
    last: Option<(Traffic, Instant)>,
    total: Traffic,
    seconds: f64,
}

impl Meter {
    /// `traffic` is none while the bot has no ship.
    fn read(&mut self, traffic: Option<Traffic>) {
        let reading = traffic.map(|traffic| (traffic, Instant::now()));
        if let (Some((before, then)), Some((after, now))) = (self.last, reading) {
            self.total.payload_bytes += after.payload_bytes - before.payload_bytes;
            self.total.wire_bytes += after.wire_bytes - before.wire_bytes;
            self.seconds += (now - then).as_secs_f64();
        }
        self.last = reading;
    }
}

fn report(bots: &[Bot], server: &str) -> Report {
    let count = |is_counted: fn(&Bot) -> bool| bots.iter().filter(|bot| is_counted(bot)).count();
    let playing = count(|bot| bot.has_played);
    let refused = count(|bot| bot.ending.as_ref().is_some_and(|ending| ending.cause.is_refusal()));
    let dropped = count(|bot| bot.ending.is_some()) - refused;
    let seconds: f64 = bots.iter().map(|bot| bot.meter.seconds).sum();
    let rate = |bytes: fn(&Traffic) -> u64| {
        let total: u64 = bots.iter().map(|bot| bytes(&bot.meter.total)).sum();
        if seconds > 0.0 { (total as f64 / seconds).round() } else { 0.0 }
    };
    let (payload, wire) = (rate(|total| total.payload_bytes), rate(|total| total.wire_bytes));

    let mut reasons: Vec<_> = bots.iter().filter_map(|bot| Some(bot.ending.as_ref()?.reason.as_str())).collect();
    reasons.sort_unstable();
    reasons.dedup();
    let mut diagnostics: Vec<_> = reasons.into_iter().map(|reason| Diagnostic::warning(server, reason)).collect();
    if count(|bot| bot.was_connected) == 0 {
        diagnostics.push(Diagnostic::error(server, "no bot got into the game"));
    }
    Report {
        summary: format!(
            "{playing} played, {refused} refused, {dropped} dropped. \
             Each received {payload} B/s of messages, {wire} B/s on the wire."
        ),
        fields: json!({
            "playing": playing,
            "refused": refused,
            "dropped": dropped,
            "payload_bytes_per_second": payload,
            "wire_bytes_per_second": wire,
        }),
        diagnostics,
    }
}
