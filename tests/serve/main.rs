//! `agon serve`, through its API. The page itself is tested in a browser, from `web/tests`.

mod addresses;
mod cases;
mod class;
mod client;
#[path = "../common/mod.rs"]
mod common;
mod connections;
mod course;
mod drafts;
mod guards;
mod jobs;
mod own_input;
mod quick_jobs;
mod restarts;
mod sharing;
mod starters;
mod timed_sets;
mod workers;
