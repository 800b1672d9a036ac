//! Changes to a record's JSON, which do nothing where it lacks the expected shape.

use serde_json::Value;

pub fn items(list: Option<&mut Value>) -> impl Iterator<Item = &mut Value> {
    list.and_then(Value::as_array_mut).into_iter().flatten()
}

pub fn set(object: Option<&mut Value>, fields: Value) {
    if let (Some(Value::Object(object)), Value::Object(fields)) = (object, fields) {
        object.extend(fields);
    }
}

pub fn remove(object: &mut Value, names: &[&str]) {
    if let Value::Object(object) = object {
        object.retain(|name, _| !names.contains(&name.as_str()));
    }
}
