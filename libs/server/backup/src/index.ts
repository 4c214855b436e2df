export * from './back-up';
export { describeMissing } from './missing-files';
export * from './restore';
