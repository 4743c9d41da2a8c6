//! The API's reference, made from the descriptors: as a page, as OpenAPI and AsyncAPI, and as types.

mod asyncapi;
pub(crate) mod descriptors;
mod json_schema;
mod openapi;
pub(crate) mod page;
mod schema;
mod vocabulary;

/// A file's path, and what makes its content.
type File = (&'static str, fn() -> String);

pub(crate) const FILES: [File; 4] = [
    ("api/schema.json", schema::json),
    ("api/types.d.ts", schema::typescript),
    ("api/openapi.json", openapi::document),
    ("api/asyncapi.json", asyncapi::document),
];
