export { adoptDrafts } from './adopt-drafts';
export { withPart } from './answer-parts';
export { catchUp } from './catch-up';
export { agreedAnswers, keepAllVersions, outcomeOf, settle } from './conflicts';
export { restoreErased } from './merge-answers';
export { movedOffset } from './merge-text';
