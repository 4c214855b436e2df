import { useCall } from '@brandwright/api-client';
import { useBrandPath } from '@brandwright/auth';
import { Anchor, Link, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';

/** A quiet line, since a firm may well want its brand to differ from Settings. */
export function OffersNotice({ brandId }: { brandId: string }): ReactElement | null {
  const brandPath = useBrandPath();
  const [first, ...others] = useCall('GET /v1/brands/:brandId/details', { params: { brandId } }).data?.offers ?? [];
  if (!first) return null;
  return (
    <Text size="sm" c="dimmed">
      {first.message} {others.length > 0 && `${others.length} more changed in Settings. `}
      <Anchor component={Link} to={brandPath(`/brands/${brandId}/details`)} inherit>
        Update your brand
      </Anchor>
    </Text>
  );
}
