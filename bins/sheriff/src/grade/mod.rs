//! What `sheriff grade` does around `sheriff-marking`: it reads the tests, runs programs and writes reports.

mod class;
mod examiner;
mod report_folder;
mod solution;
mod submission;
mod suite_folder;
mod text;

pub(crate) use class::mark_class;
pub(crate) use solution::Solution;
pub(crate) use suite_folder::read_tests;
pub(crate) use text::write_marks;
