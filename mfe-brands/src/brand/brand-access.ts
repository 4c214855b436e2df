import { useAuth, useBrandPath, useCan } from '@brandwright/auth';
import type { BrandSummary } from '@brandwright/contracts';

export function useMayChangeBrands(): boolean {
  return useCan()('changeBrands');
}

interface Destination {
  to: string;
  label: string;
}

/** Where opening a brand leads. An unfinished one has nothing to show to someone who may not answer its questions. */
export function useBrandDestination(brand: BrandSummary): Destination | null {
  const { activeBrand } = useAuth();
  const brandPath = useBrandPath();
  if (brand.acts.includes('viewKit')) return { to: brandPath(`/brands/${brand.id}`), label: 'View and download' };
  if (!brand.acts.includes('answer')) return null;
  return {
    // Without an id, the questionnaire opens the active brand of the user's own firm.
    to: brandPath(brand.id === activeBrand?.id ? '/build' : `/build?brand=${brand.id}`),
    label: brand.has_boards ? 'Choose a style board' : 'Continue the questionnaire',
  };
}
