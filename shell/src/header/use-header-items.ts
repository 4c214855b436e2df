import { refreshed, request } from '@brandwright/api-client';
import { stopImpersonating, useAuth, useBrandPath, useCan } from '@brandwright/auth';
import { useNavigate } from '@brandwright/ui';
import type { Member } from '../routing/access';
import { brandButton } from './brand-button';
import { useDeclaredMenu } from './use-declared-menu';
import { useHeaderAction } from './use-header-action';

export type HeaderItem = { label: string; emphasis?: 'main' | 'warning' } & (
  { to: string; isExternal?: boolean } | { onSelect: () => void }
);

/** Two remotes may choose one label. */
export const keyOf = (item: HeaderItem): string => item.label + ('to' in item ? item.to : '');

/** The header's buttons for this member, in the order shown. */
export function useHeaderItems(member: Member, isInFlow: boolean): HeaderItem[] {
  const { activeBrand, config } = useAuth();
  const can = useCan();
  const brandPath = useBrandPath();
  const navigate = useNavigate();

  const stop = useHeaderAction(stopImpersonating);
  const createBrand = useHeaderAction(async () => {
    await request('POST /v1/brands/create', { body: { org_id: member.firm.id } });
    await refreshed();
    await navigate(brandPath('/build'));
  });

  const declared = useDeclaredMenu('header', isInFlow);
  const main = can('changeBrands') ? brandButton(activeBrand) : null;
  const support = config?.links.support;

  const items: (HeaderItem | false)[] = [
    ...declared,
    can('createBrands') && !activeBrand?.acts.includes('answer') && { label: 'New Brand', onSelect: createBrand },
    typeof support === 'string' && { label: 'Get Support', to: support, isExternal: true },
    member.user.impersonating && { label: 'Stop Impersonating', onSelect: stop, emphasis: 'warning' },
    main !== null && { label: main.label, to: brandPath(main.path), emphasis: isInFlow ? undefined : 'main' },
  ];
  return items.filter((item) => item !== false);
}
