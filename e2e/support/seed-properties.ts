import fc from "fast-check";

// A property that fails must fail again on the next run.
fc.configureGlobal({ seed: 584_500 });
