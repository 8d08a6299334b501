//! The student's record.
