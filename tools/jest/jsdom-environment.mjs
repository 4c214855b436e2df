import { TestEnvironment } from 'jest-environment-jsdom';
import { withQuickGlobals } from './quick-globals.mjs';

export default withQuickGlobals(TestEnvironment);
