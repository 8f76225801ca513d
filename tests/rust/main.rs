//! The library's tests, as one program so that it is linked once.

mod cost;
mod count;
mod figures;
mod marking;
mod notation;
mod practise;
mod published;
mod recursive;
mod symmetry;
mod text_errors;
mod timeline;
mod tree;
