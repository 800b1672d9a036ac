//! What a migration works with.

use serde_json::Value;

use crate::referee::Fault;
use crate::store::Transaction;

impl Transaction<'_> {
    /// Rewrites each record under a prefix. One that is damaged stays as it is, for `verify` to report.
    pub(super) fn rewrite(
        &mut self,
        prefix: &str,
        mut change: impl FnMut(&mut Value),
    ) -> Result<(), Fault> {
        for record in self.store.tree.scan(prefix) {
            let (key, bytes) = record?;
            let (Ok(key), Ok(before @ Value::Object(_))) =
                (str::from_utf8(&key), serde_json::from_slice(&bytes))
            else {
                continue;
            };
            let mut value = before.clone();
            change(&mut value);
            if value != before {
                self.put(key, &value)?;
            }
        }
        Ok(())
    }
}
