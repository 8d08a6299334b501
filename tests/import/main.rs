mod bare;
mod building;
mod cms;
mod cms_managers;
#[path = "../common/mod.rs"]
mod common;
mod generated;
mod grammars;
mod icpc;
mod icpc_programs;
mod icpc_scoring;
mod irregular;
mod packages;
mod polygon;
