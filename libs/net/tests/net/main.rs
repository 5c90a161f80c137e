//! Tests of the codecs, of replication without sockets, and of the client against a scripted server.
#![allow(clippy::unwrap_used)]

mod fixture;
mod garbage;
mod helm;
mod layouts;
mod replication;
mod scripted_server;
