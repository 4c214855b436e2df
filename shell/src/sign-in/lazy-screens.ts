import { lazyPart } from '@brandwright/ui';

// One chunk, with the form library, which someone who is signed in does not wait for.
export const ExpiredSessionModal = lazyPart(async () => (await import('./screens')).ExpiredSessionModal);
export const LoginScreen = lazyPart(async () => (await import('./screens')).LoginScreen);
export const RegisterScreen = lazyPart(async () => (await import('./screens')).RegisterScreen);
export const ResetScreen = lazyPart(async () => (await import('./screens')).ResetScreen);
