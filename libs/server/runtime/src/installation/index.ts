export { ID_FILE } from './halves';
export * from './pairing';
