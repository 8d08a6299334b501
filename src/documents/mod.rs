//! Markdown, maths and pictures, as a tree for the browser, as TeX or as a PDF.

pub mod attachments;
pub mod booklet;
pub mod bounds;
pub mod exported;
pub mod faults;
pub mod figures;
pub mod images;
mod letters;
pub mod lists;
pub mod math;
pub mod parse;
mod pdf;
pub mod picture;
pub mod points;
mod raster;
pub mod statement;
mod tex;
pub mod tree;
