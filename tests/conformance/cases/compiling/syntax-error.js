// Found before any test runs.
// verdict: CE
// says: SyntaxError

const = 5;
