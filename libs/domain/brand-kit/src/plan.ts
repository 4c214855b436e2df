export { assembleKit, type Kit, type Workshop } from './bundle/assemble-kit';
export type { KitFile } from './bundle/kit-files';
export { MANIFEST_ID, writeManifest } from './bundle/manifest';
export type { OwnFile } from './bundle/own-files';
export type { Kept, KitContent, Outcome } from './kit';
export { changedFiles, type FileChange } from './plan/changed-files';
export { artworkKeys, sourceUrls, type Task } from './plan/task';
