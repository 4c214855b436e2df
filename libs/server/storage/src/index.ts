export * from './data-folder';
export * from './disk';
export * from './open-storage';
export * from './storage';
