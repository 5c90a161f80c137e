//! QUIC endpoints with the game's limits, and length-prefixed frames on their streams.

mod ending;
mod tls;

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::sync::Arc;
use std::time::Duration;

pub use ending::{Cause, Ending};
use quinn::udp::UdpSocketState;
pub use quinn::{Connection, Endpoint, Incoming, RecvStream, SendStream};
use quinn::{EndpointConfig, TokioRuntime, TransportConfig, VarInt};
pub use tls::random_bytes;

use crate::wire::WireError;

const IDLE_TIMEOUT_MS: u32 = 15_000;
const KEEP_ALIVE: Duration = Duration::from_secs(2);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// Hundreds of players answer a frame, or join, all at once. The usual 200 KiB would drop their packets.
const SERVER_SOCKET_BUFFER_BYTES: usize = 2 << 20;
/// A lost handshake packet is repeated after three times this.
const ASSUMED_ROUND_TRIP: Duration = Duration::from_millis(100);
/// Two ticks of state at most: older state is dropped, not queued.
const DATAGRAM_SEND_BUFFER_BYTES: usize = 8 << 10;

/// What one end accepts from the other.
fn limits(control_streams: u32, file_streams: u32, receive_window_bytes: u32) -> Arc<TransportConfig> {
    let mut config = TransportConfig::default();
    config
        .max_idle_timeout(Some(VarInt::from_u32(IDLE_TIMEOUT_MS).into()))
        .initial_rtt(ASSUMED_ROUND_TRIP)
        .keep_alive_interval(Some(KEEP_ALIVE))
        .max_concurrent_bidi_streams(control_streams.into())
        .max_concurrent_uni_streams(file_streams.into())
        .receive_window(receive_window_bytes.into())
        .datagram_receive_buffer_size(Some(64 << 10))
        .datagram_send_buffer_size(DATAGRAM_SEND_BUFFER_BYTES)
        .send_window(2 << 20);
    Arc::new(config)
}

/// Opens a server's socket. Call it inside a tokio runtime.
pub fn listen(address: SocketAddr) -> io::Result<Endpoint> {
    let mut config = tls::server_config().map_err(io::Error::other)?;
    config.transport_config(limits(1, 0, 64 << 10)).max_incoming(1024).incoming_buffer_size_total(8 << 20);
    let socket = UdpSocket::bind(address)?;
    UdpSocketState::new((&socket).into())?.set_recv_buffer_size((&socket).into(), SERVER_SOCKET_BUFFER_BYTES)?;
    Endpoint::new(EndpointConfig::default(), Some(config), socket, Arc::new(TokioRuntime))
}

/// Connects to `HOST:PORT`. The endpoint is returned so that the caller can wait for its last packet to leave.
pub async fn connect(server: &str) -> Result<(Endpoint, Connection), Ending> {
    let failed = |why: &dyn std::fmt::Display| Ending::new(Cause::Lost, format!("Can't connect to {server}: {why}."));
    let addresses = tokio::net::lookup_host(server).await.map_err(|error| failed(&error))?;
    // Servers listen on IPv4 unless told otherwise.
    let address = addresses.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| failed(&"it has no address"))?;
    let local = match address {
        _ if address.ip().is_loopback() && address.is_ipv4() => Ipv4Addr::LOCALHOST.into(),
        SocketAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        SocketAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    let endpoint = Endpoint::client(SocketAddr::new(local, 0)).map_err(|error| failed(&error))?;
    let mut config = tls::client_config().map_err(|error| failed(&error))?;
    config.transport_config(limits(0, 16, 4 << 20));
    let connecting = endpoint.connect_with(config, address, tls::NAME).map_err(|error| failed(&error))?;
    match tokio::time::timeout(CONNECT_TIMEOUT, connecting).await {
        Ok(Ok(connection)) => Ok((endpoint, connection)),
        Ok(Err(error)) => Err(failed(&error)),
        Err(_) => Err(failed(&"no server answers there")),
    }
}

/// Writes one frame: a little-endian `u32` length, then the message.
pub async fn write_frame(stream: &mut SendStream, message: &[u8]) -> Result<(), Ending> {
    stream.write_all(&(message.len() as u32).to_le_bytes()).await?;
    Ok(stream.write_all(message).await?)
}

/// Reads one frame of at most `limit` bytes. If it is cancelled, the stream is of no more use.
pub async fn read_frame(stream: &mut RecvStream, limit: usize) -> Result<Vec<u8>, Ending> {
    let mut length = [0; 4];
    stream.read_exact(&mut length).await?;
    let bytes = u32::from_le_bytes(length) as usize;
    if bytes > limit {
        return Err(WireError::TooLong { bytes, limit }.into());
    }
    let mut message = vec![0; bytes];
    stream.read_exact(&mut message).await?;
    Ok(message)
}
