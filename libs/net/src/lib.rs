//! Messages, the QUIC transport, and the headless client that game, bots and tests share.
