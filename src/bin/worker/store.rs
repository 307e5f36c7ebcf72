//! Tables in the browser's Cache Storage. A browser that has none counts as one with no room.

use std::{cell::RefCell, collections::HashMap, rc::Rc, sync::Arc, task::Poll};

use js_sys::{Array, Reflect, Uint8Array};
use tilework::solver::{KeptTable, TABLES_CACHE, TableStore, shortest::TableWords};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Cache, CacheStorage, Request, Response};

/// The calls under way, by the name of their table, each with its result once that has come.
struct Calls<T>(RefCell<HashMap<String, Rc<RefCell<Option<T>>>>>);

thread_local! {
    static LISTS: Calls<Vec<KeptTable>> = Calls(RefCell::default());
    static FETCHES: Calls<Option<Uint8Array>> = Calls(RefCell::default());
    static CHANGES: Calls<bool> = Calls(RefCell::default());
}

impl<T: 'static> Calls<T> {
    fn poll(&self, name: &str, call: impl Future<Output = T> + 'static) -> Poll<T> {
        let mut calls = self.0.borrow_mut();
        let slot = calls.entry(name.to_owned()).or_insert_with(|| {
            let slot = Rc::<RefCell<_>>::default();
            let theirs = Rc::clone(&slot);
            wasm_bindgen_futures::spawn_local(
                async move { drop(theirs.replace(Some(call.await))) },
            );
            slot
        });
        let Some(result) = slot.take() else { return Poll::Pending };
        calls.remove(name);
        Poll::Ready(result)
    }
}

/// Drops the answers that nobody came back for, which would be out of date by the next task.
pub fn forget_answers() {
    LISTS.with(|calls| calls.0.take());
    FETCHES.with(|calls| calls.0.take());
    CHANGES.with(|calls| calls.0.take());
}

pub struct CacheStore;

impl TableStore for CacheStore {
    fn list(&self) -> Poll<Vec<KeptTable>> {
        LISTS.with(|calls| calls.poll("", async { list().await.unwrap_or_default() }))
    }

    fn fetch(&self, name: &str, length: usize) -> Poll<Option<TableWords>> {
        let read = read(address(name));
        FETCHES.with(|calls| calls.poll(name, async { read.await.ok() })).map(|bytes| {
            let bytes = bytes.filter(|it| it.length() as usize == length * size_of::<u64>())?;
            let mut words = vec![0; length];
            bytes.copy_to(bytemuck::cast_slice_mut(&mut words));
            Some(Arc::new(words))
        })
    }

    fn keep(&self, name: &str, table: &TableWords) -> Poll<bool> {
        let write = write(address(name), Arc::clone(table));
        CHANGES.with(|calls| calls.poll(name, async { write.await.is_ok() }))
    }

    fn discard(&self, name: &str) {
        let remove = remove(address(name));
        wasm_bindgen_futures::spawn_local(async { drop(remove.await) });
    }

    fn clear(&self) -> Poll<()> {
        CHANGES.with(|calls| calls.poll("", async { delete().await.is_ok() })).map(drop)
    }
}

/// From the root, since the worker's own address changes with each release. It is never requested.
fn address(name: &str) -> String {
    format!("/{TABLES_CACHE}/{name}")
}

/// A plain `http:` host has none.
fn caches() -> Result<CacheStorage, JsValue> {
    Reflect::get(&js_sys::global(), &"caches".into())?.dyn_into()
}

async fn cache() -> Result<Cache, JsValue> {
    JsFuture::from(caches()?.open(TABLES_CACHE)).await?.dyn_into()
}

async fn delete() -> Result<JsValue, JsValue> {
    JsFuture::from(caches()?.delete(TABLES_CACHE)).await
}

async fn remove(address: String) -> Result<JsValue, JsValue> {
    JsFuture::from(cache().await?.delete_with_str(&address)).await
}

async fn find(address: &str) -> Result<Response, JsValue> {
    JsFuture::from(cache().await?.match_with_str(address)).await?.dyn_into()
}

async fn list() -> Result<Vec<KeptTable>, JsValue> {
    let mut tables = Vec::new();
    for request in JsFuture::from(cache().await?.keys()).await?.unchecked_into::<Array>() {
        let address = request.unchecked_into::<Request>().url();
        // Another worker may have discarded it since.
        let Ok(response) = find(&address).await else { continue };
        let blob: Blob = JsFuture::from(response.blob()?).await?.unchecked_into();
        let name = address.rsplit('/').next().unwrap_or_default().to_owned();
        tables.push(KeptTable { name, bytes: blob.size() as u64 });
    }
    Ok(tables)
}

async fn read(address: String) -> Result<Uint8Array, JsValue> {
    Ok(Uint8Array::new(&JsFuture::from(find(&address).await?.array_buffer()?).await?))
}

async fn write(address: String, table: TableWords) -> Result<JsValue, JsValue> {
    let cache = cache().await?;
    // SAFETY: the response copies the bytes at once, before memory can grow under the view.
    let bytes = unsafe { Uint8Array::view(bytemuck::cast_slice(&table)) };
    let response = Response::new_with_opt_js_u8_array(Some(&bytes))?;
    JsFuture::from(cache.put_with_str(&address, &response)).await
}
