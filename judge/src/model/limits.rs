//! The most that a problem or a submission may hold.

use agon_sandbox::ByteSize;

pub const MAX_TESTS: usize = 100_000;
pub const MAX_TEST_SIZE: ByteSize = ByteSize::mib(2048);
pub const MAX_SOURCE: ByteSize = ByteSize::mib(4);
pub const MAX_PASSES: usize = 1000;
pub const MAX_INSTANCES: usize = 16;
pub const DEFAULT_OUTPUT_LIMIT: ByteSize = ByteSize::mib(64);
