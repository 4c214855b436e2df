import type { BrandSummary } from '@brandwright/contracts';

/** The header's main button, with a path that follows the brand prefix, or null when it is hidden. */
export function brandButton(brand: BrandSummary | null): { label: string; path: string } | null {
  if (!brand) return { label: 'Create New Brand', path: '/build' };
  if (brand.is_draft) return null;
  if (brand.acts.includes('viewKit')) return { label: 'View Your Brand', path: `/brands/${brand.id}` };
  return { label: brand.has_boards ? 'View Brand Options' : 'Continue Your Brand', path: '/build' };
}
