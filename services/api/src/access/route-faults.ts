import { isStaffOnly } from '@brandwright/contracts';
import type { Policy } from './policy';

export interface FoundRoute {
  handler: string;
  endpoint?: { name: string; policy: Policy };
}

type IsResource = (parameter: string) => boolean;

/** Every way in which the routes and the contract disagree, or a route could reach across firms. */
export function findRouteFaults(routes: FoundRoute[], callNames: string[], isResource: IsResource): string[] {
  const faults: string[] = [];
  for (const { handler, endpoint } of routes) {
    if (!endpoint) faults.push(`${handler} declares no access policy. Bind it with @Endpoint.`);
    else if (lacksScope(endpoint.name, endpoint.policy, isResource))
      faults.push(`${handler} names a resource whose firm is unknown.`);
  }
  for (const name of callNames) {
    const count = routes.filter(({ endpoint }) => endpoint?.name === name).length;
    if (count !== 1) faults.push(`${name} has ${count} handlers.`);
  }
  return faults;
}

function lacksScope(name: string, policy: Policy, isResource: IsResource): boolean {
  const [, parameter] = /:(\w+)/.exec(name) ?? [];
  if (policy === 'public' || 'deploy' in policy || !parameter || isResource(parameter)) return false;
  return !isStaffOnly(policy.ability);
}
