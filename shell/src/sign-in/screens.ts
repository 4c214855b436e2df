export { ExpiredSessionModal } from './expired-session-modal';
export { LoginScreen } from './login-screen';
export { RegisterScreen } from './register-screen';
export { ResetScreen } from './reset-screen';
