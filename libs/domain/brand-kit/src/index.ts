export { placeOwnFiles, type OwnFile } from './bundle/own-files';
export { packKit } from './bundle/pack-kit';
export type { Contents, KitFile, KitInput, Outcome } from './kit';
export { isMachineFault } from './machine-fault';
export { pageThumbnail } from './pictures/compose';
export { renderKit, renderPacket } from './render-kit';
export { sourceUrls } from './source-urls';
