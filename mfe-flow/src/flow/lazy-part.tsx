export { lazyPart } from '@brandwright/ui';
