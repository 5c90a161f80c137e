//! Both ends of the helm's delivery: over lossy datagrams, each fire order arrives exactly once.

use std::collections::VecDeque;

use crate::wire::{Handle, HelmMessage, MAX_UNACKNOWLEDGED, NumberedHelm};

/// Helms in the order given, each with its ship, that have not yet been sent or obeyed.
#[derive(Debug, Default)]
struct Waiting(VecDeque<(Handle, HelmMessage)>);

impl Waiting {
    /// Replaces the helm before, unless that would lose a fire order. False when full.
    fn push(&mut self, ship: Handle, helm: HelmMessage) -> bool {
        self.0.pop_back_if(|(last_ship, last)| {
            *last_ship == ship && last.fire_bits & !helm.fire_bits == 0 && keeps_aim(last, &helm)
        });
        let has_room = self.0.len() < MAX_UNACKNOWLEDGED;
        if has_room {
            self.0.push_back((ship, helm));
        }
        has_room
    }
}

/// Whether `later` leaves any fire of `earlier` on its target.
fn keeps_aim(earlier: &HelmMessage, later: &HelmMessage) -> bool {
    earlier.fire_bits == 0 || earlier.target == later.target
}

/// The client's end: numbers helms and repeats them until they are acknowledged.
#[derive(Debug, Default)]
pub struct HelmSender {
    waiting: Waiting,
    unacknowledged: VecDeque<NumberedHelm>,
    standing: Option<(Handle, HelmMessage)>,
    last_tick: u32,
}

impl HelmSender {
    /// Takes a helm as often as the caller likes, and says whether it was new.
    pub fn give(&mut self, ship: Handle, helm: HelmMessage) -> bool {
        let is_new = self.standing.replace((ship, helm)) != Some((ship, helm));
        if is_new && !self.waiting.push(ship, helm) {
            // The server has been silent for seconds. The newest helm matters most: it may release the trigger.
            self.waiting.0.pop_back();
            self.waiting.push(ship, helm);
        }
        is_new
    }

    /// The last helm given.
    pub fn standing_helm(&self) -> Option<HelmMessage> {
        self.standing.map(|(_, helm)| helm)
    }

    /// Makes the next helm count as new, for when the ship has been in other hands.
    pub fn forget_standing_helm(&mut self) {
        self.standing = None;
    }

    pub fn acknowledge(&mut self, tick: u32) {
        self.unacknowledged.retain(|numbered| numbered.tick > tick);
    }

    /// The datagram to send in this tick, if any.
    pub fn datagram(&mut self) -> Option<Vec<u8>> {
        while self.unacknowledged.len() < MAX_UNACKNOWLEDGED
            && let Some((ship, helm)) = self.waiting.0.pop_front()
        {
            self.last_tick += 1;
            self.unacknowledged.push_back(NumberedHelm { tick: self.last_tick, ship, helm });
        }
        (!self.unacknowledged.is_empty()).then(|| NumberedHelm::encode_all(&self.unacknowledged))
    }
}

/// The server's end: accepts each tick number once, in order.
#[derive(Debug, Default)]
pub struct HelmReceiver {
    waiting: Waiting,
    acknowledged: u32,
}

impl HelmReceiver {
    pub fn receive(&mut self, helms: &[NumberedHelm]) {
        for numbered in helms {
            let is_next = self.acknowledged.checked_add(1) == Some(numbered.tick);
            if is_next && self.waiting.push(numbered.ship, numbered.helm) {
                self.acknowledged = numbered.tick;
            }
        }
    }

    /// The newest tick number accepted.
    pub fn acknowledged(&self) -> u32 {
        self.acknowledged
    }

    /// The helms that `ship` obeys in this tick. Those meant for other ships are dropped, and a change of target
    /// after a fire order waits for the next tick.
    pub fn take_for(&mut self, ship: Option<Handle>) -> Vec<HelmMessage> {
        self.waiting.0.retain(|(to, _)| Some(*to) == ship);
        let mut helms = Vec::new();
        while let Some((_, helm)) =
            self.waiting.0.pop_front_if(|(_, next)| helms.iter().all(|earlier| keeps_aim(earlier, next)))
        {
            helms.push(helm);
        }
        helms
    }
}
