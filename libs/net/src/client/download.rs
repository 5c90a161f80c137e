//! Turns a manifest into content, fetching only the files whose hashes are new. Nothing is written to disk.

use std::collections::HashMap;
use std::sync::Arc;

use bytes::Bytes;
use tokio::sync::{Mutex, watch};
use warpfleet_content::{Bundle, Diagnostic, GameContent, Loader, Manifest};

use super::{Connection, Shared};
use crate::wire::{ClientMessage, Request};
use crate::{Cause, Ending};

/// How often progress is shown.
const CHUNK_BYTES: usize = 256 << 10;

/// The content last received, for one client or many.
#[derive(Clone, Default)]
pub struct ContentStore {
    /// Whoever holds it does the fetching. It remembers models, so that a changed design doesn't load them again.
    loader: Arc<Mutex<Loader>>,
    last: watch::Sender<Option<(Bundle, Arc<GameContent>)>>,
}

fn unusable(diagnostic: &Diagnostic) -> Ending {
    let Diagnostic { file, message, .. } = diagnostic;
    Ending::new(Cause::BadContent, format!("The server's content can't be used: {file}: {message}"))
}

impl ContentStore {
    /// Waits until some client has loaded this manifest.
    async fn loaded(&self, manifest: &Manifest) -> Option<Arc<GameContent>> {
        let mut last = self.last.subscribe();
        let last = last.wait_for(|last| last.as_ref().is_some_and(|(bundle, _)| bundle.manifest() == manifest)).await;
        last.ok()?.as_ref().map(|(_, content)| content.clone())
    }

    pub(super) async fn obtain(
        &self,
        manifest: &Manifest,
        shared: &Shared,
        connection: &quinn::Connection,
    ) -> Result<Arc<GameContent>, Ending> {
        manifest.validate().map_err(|diagnostic| unusable(&diagnostic))?;
        // All who wait for the same content go on together, and not one by one through the lock.
        let mut loader = tokio::select! {
            biased;
            Some(content) = self.loaded(manifest) => return Ok(content),
            loader = self.loader.clone().lock_owned() => loader,
        };
        let held = self.last.borrow().as_ref().map(|(bundle, _)| bundle.clone());
        let blobs = fetch(manifest, held.as_ref(), shared, connection).await?;
        let (manifest, last) = (manifest.clone(), self.last.clone());
        let load = move || {
            // Assembling checks every file against its hash.
            let bundle = Bundle::assemble(manifest, |hash| blobs.get(hash).cloned()).map_err(|error| vec![error])?;
            let content = loader.load(&bundle, &bundle.manifest().scenario)?.content;
            last.send_replace(Some((bundle, content.clone())));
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
