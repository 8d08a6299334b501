//! The `agon` command.
//!
//! Its modules are layers, and each imports only from those before it: [`messages`], [`games`],
//! [`documents`], [`record`], [`service`], [`server`] and [`cli`].

mod cli;
mod documents;
mod games;
mod messages;
mod record;
mod server;
mod service;

fn main() -> std::process::ExitCode {
    agon_judge::supervise_if_asked();
    #[cfg(target_env = "gnu")]
    if cfg!(target_feature = "crt-static") {
        look_up_names_without_modules();
    }
    cli::main()
}

/// Without `HOME`, the home folder is looked up by user, and a NATS server may be given by name. A
/// statically linked glibc would load the machine's own modules for those, such as systemd's, and
/// crash in them.
#[cfg(target_env = "gnu")]
fn look_up_names_without_modules() {
    use std::ffi::{c_char, c_int};
    unsafe extern "C" {
        fn __nss_configure_lookup(database: *const c_char, services: *const c_char) -> c_int;
    }
    for (database, services) in [(c"passwd", c"files"), (c"hosts", c"files dns")] {
        // SAFETY: as declared in nss.h. Both strings end in NUL, and no other thread has started.
        unsafe { __nss_configure_lookup(database.as_ptr(), services.as_ptr()) };
    }
}
