import { TestEnvironment } from 'jest-environment-node';
import { withQuickGlobals } from './quick-globals.mjs';

export default withQuickGlobals(TestEnvironment);
