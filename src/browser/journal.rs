//! The latest write to each key of the store, in IndexedDB, which reaches the disk at once.

use idb::{Database, DatabaseEvent, Error, Factory, ObjectStore, ObjectStoreParams, Query, TransactionMode};
use js_sys::Uint8Array;
use model::save::Write;
use wasm_bindgen::{JsCast, JsValue};

const DATABASE: &str = "bee-and-sunflower";
const WRITES: &str = "writes";

pub struct JournalDatabase(Database);

impl JournalDatabase {
    pub async fn open() -> Result<Self, Error> {
        let mut request = Factory::new()?.open(DATABASE, Some(1))?;
        request.on_upgrade_needed(|event| {
            if let Ok(database) = event.database() {
                _ = database.create_object_store(WRITES, ObjectStoreParams::new());
            }
        });
        let mut database = request.await?;
        // Or this tab would hold up whoever deletes or upgrades it.
        database.on_version_change(|event| {
            if let Some(Ok(database)) = event.target().map(Database::try_from) {
                database.close();
            }
        });
        Ok(Self(database))
    }

    pub async fn read(&self) -> Result<Vec<Write>, Error> {
        read_from(&self.transaction()?).await
    }

    /// Keeps all of these or none.
    pub fn put(&self, writes: &[Write]) -> Result<(), Error> {
        let store = self.transaction()?;
        for write in writes {
            let bytes = postcard::to_allocvec(write).unwrap_or_default();
            store.put(&Uint8Array::from(&*bytes), Some(&write.key.as_str().into()))?;
        }
        Ok(())
    }

    /// Deletes the writes that a function picks from all of them. No other tab's come in between.
    pub async fn delete(&self, pick: impl FnOnce(Vec<Write>) -> Vec<Write>) -> Result<(), Error> {
        let store = self.transaction()?;
        for write in pick(read_from(&store).await?) {
            store.delete(Query::Key(write.key.into()))?;
        }
        Ok(())
    }

    pub fn clear(&self) -> Result<(), Error> {
        self.transaction()?.clear().map(drop)
    }

    fn transaction(&self) -> Result<ObjectStore, Error> {
        self.0.transaction(&[WRITES], TransactionMode::ReadWrite)?.object_store(WRITES)
    }
}

async fn read_from(store: &ObjectStore) -> Result<Vec<Write>, Error> {
    let decode = |value: &JsValue| postcard::from_bytes(&value.dyn_ref::<Uint8Array>()?.to_vec()).ok();
    Ok(store.get_all(None, None)?.await?.iter().filter_map(decode).collect())
}
