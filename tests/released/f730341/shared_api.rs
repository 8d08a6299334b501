//! What the two crates share: the judge exports the sandbox's own types, and takes its errors.

#![allow(unused)]

use crate::items::{any, has_type};

fn reexports() {
    has_type::<agon_judge::ByteSize>(any::<agon_sandbox::ByteSize>());
    has_type::<agon_judge::Cancel>(any::<agon_sandbox::Cancel>());
    has_type::<agon_judge::Level>(any::<agon_sandbox::Level>());
}

fn conversion(error: agon_sandbox::Error) -> agon_judge::Error {
    agon_judge::Error::from(error)
}
