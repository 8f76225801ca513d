//! The library's tests, as one program so that it is linked once.

mod any_problem;
mod chinese;
mod colouring;
mod cost;
mod count;
mod coverage;
mod dry_run;
mod figures;
mod hand;
mod layout;
mod marking;
mod notation;
mod permutations;
mod practise;
mod published;
mod puzzle;
mod recursive;
mod released;
mod stand_in;
mod subset_sum;
mod symmetry;
mod text_errors;
mod timeline;
mod trace;
mod tree;
mod variants;
