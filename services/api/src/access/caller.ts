import type { Actor } from '@brandwright/contracts';

/** Who a request acts as. While impersonating, that is the target, with the target's rights alone. */
export interface Caller extends Actor {
  id: string;
  name: string;
  email: string;
  sessionId: string;
  /** The superuser behind the session, while impersonating. */
  impersonator: { id: string; name: string; email: string } | null;
}

/** A superuser, or the description of a deploy token. */
export type Deployer = Caller | string;
