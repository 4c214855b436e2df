// What `npm run train:claims` needs, so that it reads a sentence exactly as the checker does.
export { BIAS, Classifier, LABELS, type Label, type Weights } from './implied/classifier';
export { featuresOf, stemsOf } from './implied/features';
export { sentencesOf } from './text/sentences';
