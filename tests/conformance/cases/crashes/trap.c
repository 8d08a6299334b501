// Runs an instruction that the processor refuses.
// verdict: RE

int main(void) { __builtin_trap(); }
