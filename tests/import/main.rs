mod cms;
#[path = "../common/mod.rs"]
mod common;
mod polygon;
