export const FIRST_SLIDE = 'intro';
export const SUMMARY_SLIDE = 'finalize';

/** Stands for the demo wherever a brand's id is needed. */
export const DEMO = 'demo';
