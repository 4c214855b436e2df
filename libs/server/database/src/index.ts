export * from './database';
export { embeddedFolder, lacksEmbeddedDatabase } from './embedded';
export * from './entities';
export * from './migrate';
export * from './named-files';
export * from './open-database';
