import type { PlanChange, Tier } from '@brandwright/contracts';
import { toast } from '@brandwright/toast';
import { useNavigate } from '@brandwright/ui';

/** Gives the way to carry on from the server's answer to a change of plan. */
export function usePlanChange(): (change: PlanChange, tier: Tier) => void {
  const navigate = useNavigate();
  return ({ outcome, url, message }, tier) => {
    if (url) return window.location.assign(url);
    toast.success(message);
    if (outcome === 'changed') void navigate(`/settings/billing?awaiting=${tier}`);
  };
}
