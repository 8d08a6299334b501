//! `agon serve`, through its API. The page itself is tested in a browser, from `web/tests`.

mod addresses;
mod client;
#[path = "../common/mod.rs"]
mod common;
mod connections;
mod course;
mod guards;
mod jobs;
mod restarts;
mod sharing;
