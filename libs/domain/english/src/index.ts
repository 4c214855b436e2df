export * from './dictionary';
export * from './layout';
export * from './mend';
export * from './speech';
export * from './suggesting/suggest';
export * from './tagging';
export * from './words';
