//! What has been released keeps working. An addition passes these tests; a removal, a new name or a
//! new type fails them. Never change a pin to make it pass. README.md says how a release is pinned.

mod arguments;
mod f730341;
mod facts;
mod items;
mod scenario;
mod server;
mod skip;
mod workspace;
