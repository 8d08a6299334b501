// An uncaught exception.
// verdict: RE

null.length;
