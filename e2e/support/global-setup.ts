import { shareInstallation, startCluster, startInstallation } from '@brandwright/testing';

/** Starts the built product once for the whole run, and gives Playwright the way to stop it. */
export default async function startSharedInstallation(): Promise<() => Promise<void>> {
  // The tests serve firms' websites on the loopback address.
  const env = { PREFILL_PRIVATE_ADDRESSES: '127.0.0.1' };
  const installation = await (process.env.TEST_PRODUCTION ? startCluster(env) : startInstallation({ env }));
  shareInstallation(installation);
  return () => installation.stop();
}
