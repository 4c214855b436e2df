export * from './brand-records.module';
export * from './briefs';
export * from './home-office-rules';
export * from './messaging-of';
export * from './new-version';
export * from './own-files';
export * from './uploaded-image';
export * from './versions';
