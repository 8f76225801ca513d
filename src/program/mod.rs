//! A student's own program: from the record of a run to steps, choices and a verdict.
//!
//! A runner knows one language and nothing about searching. It lists the parts of the source (an
//! [`Outline`]), adds the probes that the outline's plan asks for, and writes a record as the
//! program runs. `record.rs` describes that record, and everything else here reads it.

mod answers;
pub mod arguments;
mod c_family;
mod choice;
mod edit;
pub mod judge;
mod language;
mod left_behind;
mod outline;
mod pictures;
pub mod queens;
mod record;
pub mod replies;
mod scene;
mod steps;
mod suspects;
mod tree;
mod value;
mod variables;

pub use language::language_of;
pub use outline::{Outline, ProbePlan, Role};
pub use record::Recorder;
pub use scene::ProgramScene;
pub use steps::{ClosedRecord, Program, StepKind, Summary};
pub use suspects::Divergence;
pub use tree::CallTree;
