//! The helm's delivery over a link that loses, repeats and reorders.

use proptest::prelude::*;
use proptest::sample::Index;
use warpfleet_net::wire::{Handle, HelmMessage, NumberedHelm};
use warpfleet_net::{HelmReceiver, HelmSender};

use crate::fixture::seeded;

fn ship() -> Handle {
    Handle::new(1).unwrap()
}

fn fire_at(target: u16) -> HelmMessage {
    HelmMessage { fire_bits: 1, target: Handle::new(target), ..HelmMessage::default() }
}

fn deliver(datagram: &[u8], receiver: &mut HelmReceiver) {
    receiver.receive(&NumberedHelm::decode_all(datagram).unwrap());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_fire_order_is_lost_or_doubled(ticks in prop::collection::vec(any::<(bool, Option<Index>, bool)>(), 1..30)) {
        let (mut sender, mut receiver) = (HelmSender::default(), HelmReceiver::default());
        let (mut ordered, mut obeyed, mut sent) = (Vec::new(), Vec::new(), Vec::new());
        for (target, (taps, arrival, is_acknowledged)) in (1..).zip(ticks) {
            if taps {
                sender.give(ship(), fire_at(target));
                sender.give(ship(), HelmMessage { fire_bits: 0, ..fire_at(target) });
                ordered.push(fire_at(target));
            }
            sent.extend(sender.datagram());
            if let Some(arrival) = arrival.filter(|_| !sent.is_empty()) {
                deliver(arrival.get::<Vec<u8>>(&sent), &mut receiver);
            }
            if is_acknowledged {
                sender.acknowledge(receiver.acknowledged());
            }
            obeyed.push(receiver.take_for(Some(ship())));
        }
        for _ in 0..64 {
            sender.datagram().iter().for_each(|datagram| deliver(datagram, &mut receiver));
            sender.acknowledge(receiver.acknowledged());
            obeyed.push(receiver.take_for(Some(ship())));
        }
        prop_assert_eq!(sender.datagram(), None);
        for tick in &obeyed {
            let mut from_the_shot_on = tick.iter().skip_while(|helm| helm.fire_bits == 0);
            let aim = from_the_shot_on.next().map(|helm| helm.target);
            prop_assert!(from_the_shot_on.all(|helm| Some(helm.target) == aim), "a shot was turned on another target");
        }
        let shots: Vec<_> = obeyed.concat().into_iter().filter(|helm| helm.fire_bits != 0).collect();
        prop_assert_eq!(shots, ordered);
    }
}

#[test]
fn a_helm_repeats_until_acknowledged_and_an_unchanged_one_is_not_sent() {
    let mut sender = HelmSender::default();
    sender.give(ship(), fire_at(2));
    let first = sender.datagram().unwrap();
    assert_eq!(sender.datagram().unwrap(), first);
    sender.acknowledge(1);
    sender.give(ship(), fire_at(2));
    assert_eq!(sender.datagram(), None);
}

#[test]
fn a_late_helm_does_not_reach_the_next_ship() {
    let mut receiver = HelmReceiver::default();
    receiver.receive(&[NumberedHelm { tick: 1, ship: ship(), helm: fire_at(2) }]);
    assert_eq!(receiver.take_for(Handle::new(5)), []);
    assert_eq!(receiver.acknowledged(), 1);
}
