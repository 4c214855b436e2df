import { availableParallelism } from 'node:os';

const transform = {
  '\\.tsx?$': [
    '@swc/jest',
    {
      jsc: {
        target: 'es2023',
        experimental: { keepImportAttributes: true },
        parser: { syntax: 'typescript', tsx: true, decorators: true },
        transform: {
          legacyDecorator: true,
          decoratorMetadata: true,
          useDefineForClassFields: false,
          react: { runtime: 'automatic' },
        },
      },
    },
  ],
};

const common = {
  transform,
  testEnvironment: '<rootDir>/tools/jest/node-environment.mjs',
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  modulePathIgnorePatterns: ['<rootDir>/\\.(nx|data|cache)/', '/dist/'],
};

const MODELS = '\\.models\\.test\\.ts$';

/** A second run, on PostgreSQL, would only repeat these. */
const ONCE_IS_ENOUGH = [
  // They use the embedded database whatever is set.
  '/(operating|power-cut|seed)\\.test\\.ts$',
  // They are about audio, text, pictures and processes, and not about the database.
  '/test/(dictation|text)/',
  '/(uploads/content|outside-services|child-processes|web-app)\\.test\\.ts$',
];

/** `npm test` needs nothing but Node. The other suites download a model, or start PostgreSQL, SeaweedFS and nginx. */
const SUITES = {
  default: [
    {
      displayName: 'unit',
      testMatch: ['<rootDir>/{libs/domain,libs/server,services,tools}/**/*.test.ts'],
      testPathIgnorePatterns: ['/services/[^/]+/test/', MODELS],
    },
    {
      displayName: 'web',
      testEnvironment: '<rootDir>/tools/jest/jsdom-environment.mjs',
      testMatch: ['<rootDir>/{shell,mfe-*,libs/web}/**/*.test.{ts,tsx}'],
      moduleNameMapper: { '\\.(css|svg|png|woff2)$': 'identity-obj-proxy' },
      setupFilesAfterEnv: ['<rootDir>/libs/web/ui/test/setup.ts'],
    },
    {
      displayName: 'services',
      testMatch: ['<rootDir>/services/*/test/**/*.test.ts'],
      testPathIgnorePatterns: ['/test/production/', MODELS, ...(process.env.TEST_DATABASE_URL ? ONCE_IS_ENOUGH : [])],
      globalSetup: '<rootDir>/tools/jest/start-shared-installation.mjs',
      globalTeardown: '<rootDir>/tools/jest/stop-shared-installation.mjs',
    },
  ],
  models: [{ displayName: 'models', testMatch: ['<rootDir>/{libs,services}/**/*.models.test.ts'] }],
  production: [{ displayName: 'production', testMatch: ['<rootDir>/services/*/test/production/*.test.ts'] }],
};

const suite = process.env.TEST_MODELS ? 'models' : process.env.TEST_PRODUCTION ? 'production' : 'default';

export default {
  // Generous, because no test measures time and a busy machine must not fail one.
  testTimeout: 420_000,
  // Jest would leave one of two cores idle. The other suites' servers need them all.
  maxWorkers: suite === 'default' ? Math.min(4, availableParallelism()) : 1,
  // With no worker to end, a file that fails while it starts its servers would leave Jest waiting on them for good.
  forceExit: suite !== 'default',
  projects: SUITES[suite].map((project) => ({ ...common, ...project })),
};
