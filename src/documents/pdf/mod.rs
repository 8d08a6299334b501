//! A4 PDFs. CMS and DOMjudge show no other kind of statement, and a coach's laptop may have no TeX.
//!
//! ```text
//! Markdown --flow--> Items --lines--> Strips --pages--> a list of Marks for each page --file--> PDF
//! ```
//!
//! Lengths are in points, and y grows downwards.

mod file;
pub mod flow;
mod fonts;
pub mod formula;
mod inline;
mod lines;
mod marks;
pub mod pages;
mod table;
