//! The library's tests, as one program so that it is linked once.

mod cost;
mod figures;
mod published;
mod recursive;
mod timeline;
mod tree;
