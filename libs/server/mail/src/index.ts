export * from './billing-messages';
export * from './brand-messages';
export * from './layout';
export * from './mailer';
export * from './messages';
export * from './refusals';
export * from './samples';
export * from './smtp';
