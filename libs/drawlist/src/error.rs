//! Why a draw list is refused.

use crate::VERSION;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("this is not an .mgx model")]
    NotMgx,
    #[error("the model is in format version {0}, newer than the {VERSION} this program reads: update Warp Fleet")]
    Newer(u32),
    #[error("the model is truncated: it ends after {0} bytes; convert it again")]
    Truncated(u64),
    #[error("the model is damaged: {0}; convert it again")]
    Damaged(&'static str),
    #[error("the model has {count} {what}, and the limit is {limit}")]
    TooLarge { what: &'static str, count: u64, limit: u64 },
    #[error("the model is invalid: {0}")]
    Invalid(&'static str),
    #[error("texture \"{name}\" cannot be used: {cause}")]
    Texture { name: String, cause: String },
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
