//! Turns a manifest into content, fetching only the files whose hashes are new. Nothing is written to disk.

use std::collections::HashMap;
use std::sync::Arc;

use bytes::Bytes;
use warpfleet_content::{Bundle, Diagnostic, GameContent, Loader, Manifest};

use super::{Connection, Shared};
use crate::wire::{ClientMessage, Request};
use crate::{Cause, Ending};

/// How often progress is shown.
const CHUNK_BYTES: usize = 256 << 10;

/// The content last received, for one client or many.
#[derive(Clone, Default)]
pub struct ContentStore(Arc<tokio::sync::Mutex<Held>>);

#[derive(Default)]
struct Held {
    /// It remembers models, so that a changed design doesn't load them again.
    loader: Loader,
    last: Option<(Bundle, Arc<GameContent>)>,
}

fn unusable(diagnostic: &Diagnostic) -> Ending {
    let Diagnostic { file, message, .. } = diagnostic;
    Ending::new(Cause::BadContent, format!("The server's content can't be used: {file}: {message}"))
}

impl ContentStore {
    pub(super) async fn obtain(
        &self,
        manifest: &Manifest,
        shared: &Shared,
        connection: &quinn::Connection,
    ) -> Result<Arc<GameContent>, Ending> {
        manifest.validate().map_err(|diagnostic| unusable(&diagnostic))?;
        let mut held = self.0.clone().lock_owned().await;
        if let Some((_, content)) = held.last.as_ref().filter(|(bundle, _)| bundle.manifest() == manifest) {
            return Ok(content.clone());
        }
        let blobs = fetch(manifest, held.last.as_ref().map(|(bundle, _)| bundle), shared, connection).await?;
        let manifest = manifest.clone();
        let load = move || {
            // Assembling checks every file against its hash.
            let bundle = Bundle::assemble(manifest, |hash| blobs.get(hash).cloned()).map_err(|error| vec![error])?;
            let content = held.loader.load(&bundle, &bundle.manifest().scenario)?.content;
            held.last = Some((bundle, content.clone()));
            Ok(content)
        };
        let loaded: Result<_, Vec<Diagnostic>> = tokio::task::spawn_blocking(load).await.unwrap_or(Err(Vec::new()));
        loaded.map_err(|diagnostics| {
            let first_error = diagnostics.iter().find(|diagnostic| diagnostic.is_error());
            first_error.map_or_else(|| Ending::new(Cause::BadContent, "The server's content can't be used."), unusable)
        })
    }
}

/// Gathers every file of the manifest, from `held` or else from the server.
async fn fetch(
    manifest: &Manifest,
    held: Option<&Bundle>,
    shared: &Shared,
    connection: &quinn::Connection,
) -> Result<HashMap<blake3::Hash, Bytes>, Ending> {
    let mut blobs = HashMap::new();
    let mut lacking = Vec::new();
    for (place, file) in (0..).zip(&manifest.files) {
        blobs.entry(file.hash).or_insert_with(|| {
            held.and_then(|bundle| bundle.blob(&file.hash)).unwrap_or_else(|| {
                lacking.push((place, file));
                Bytes::new()
            })
        });
    }
    if lacking.is_empty() {
        return Ok(blobs);
    }
    let places = lacking.iter().map(|&(place, _)| place).collect();
    let _ = shared.requests.send(ClientMessage::Request(Request::Fetch(places))).await;
    let mut stream = connection.accept_uni().await?;
    let total_bytes = lacking.iter().map(|(_, file)| file.size).sum();
    let mut received_bytes = 0;
    for (_, file) in lacking {
        let mut bytes = vec![0; file.size as usize];
        for chunk in bytes.chunks_mut(CHUNK_BYTES) {
            stream.read_exact(chunk).await?;
            received_bytes += chunk.len() as u64;
            if held.is_none() {
                shared.change(|known| known.state.connection = Connection::Downloading { received_bytes, total_bytes });
            }
        }
        blobs.insert(file.hash, bytes.into());
    }
    Ok(blobs)
}
