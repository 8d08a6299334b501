//! Markdown, maths and pictures, as a tree for the browser, as TeX or as a PDF.

pub mod attachments;
pub mod images;
pub mod math;
pub mod parse;
pub mod pdf;
pub mod picture;
pub mod raster;
pub mod statement;
pub mod tex;
pub mod tree;
pub mod typeset;
