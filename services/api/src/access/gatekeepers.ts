import type { Caller, Deployer } from './caller';
import type { DeployPolicy } from './policy';

// Access knows no domain, so the domains that keep credentials fill these in.

export abstract class SessionGatekeeper {
  abstract findCaller(cookies: Record<string, unknown>): Promise<Caller | undefined>;
}

export abstract class DeployGatekeeper {
  /** Refuses a token that is unknown, or may not do this to that remote. */
  abstract admitToken(authorization: string, remote: string, policy: DeployPolicy): Promise<Deployer>;
}
