import fc from 'fast-check';

// Property tests draw the same cases on every run; set FACETWORK_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.FACETWORK_SEED ?? 20261225) });
