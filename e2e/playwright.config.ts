import { findChromium } from '@brandwright/testing';
import { defineConfig } from '@playwright/test';

/** The suites are those of jest.config.js. */
function chooseSpecs() {
  if (process.env.TEST_MODELS) return { testMatch: '*.models.spec.ts' };
  if (process.env.TEST_PRODUCTION) return { testMatch: 'main-path.spec.ts' };
  return { testMatch: '*.spec.ts', testIgnore: '*.models.spec.ts' };
}

export default defineConfig({
  ...chooseSpecs(),
  globalSetup: './support/global-setup.ts',
  // A run empties its folder, and CI runs two at once.
  outputDir: `./test-results/${process.env.TEST_PRODUCTION ? 'production' : 'default'}`,
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  // Generous, because no test measures time and a busy machine must not fail one.
  timeout: 300_000,
  expect: { timeout: 45_000 },
  use: {
    actionTimeout: 45_000,
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    },
  },
});
