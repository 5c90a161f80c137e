//! Makes Warp Fleet's content.
