mod bare;
mod building;
mod cms;
mod cms_managers;
#[path = "../common/mod.rs"]
mod common;
mod icpc;
mod icpc_programs;
mod icpc_scoring;
mod packages;
mod polygon;
