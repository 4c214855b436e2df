import type { Config } from '@brandwright/config';

/** The brand's page, for a mail. */
export function brandUrl({ publicUrl }: Config, brandId: string): string {
  return `${publicUrl}/platform/brands/${brandId}`;
}
