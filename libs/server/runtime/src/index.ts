export * from './installation';
export * from './log';
export * from './platform';
export * from './process-pool';
export * from './refusal';
export * from './run-service';
export * from './sweep';
