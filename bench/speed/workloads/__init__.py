"""The workloads, by the names that --only takes."""

from . import coach, scaling, student

ALL = {
    "tiny": student.tiny_tests,
    "edit": student.edit_to_verdict,
    "prologue": student.edit_with_prologue,
    "outputs": student.large_outputs,
    "coach": coach.cold_and_unchanged,
    "testlib": coach.with_testlib,
    "single": student.single_test,
    "jobs": scaling.two_jobs,
    "many": scaling.many_tests,
}
