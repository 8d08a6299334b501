//! Markdown, maths and pictures, as a tree for the browser, as TeX or as a PDF.

pub mod attachments;
pub mod bounds;
mod images;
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
mod typeset;
