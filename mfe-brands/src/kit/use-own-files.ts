import { request, uploadFile, useAction, type Action } from '@brandwright/api-client';
import type { Asset } from '@brandwright/contracts';
import { toast } from '@brandwright/toast';
import { confirm } from '@brandwright/ui';
import type { Kit } from './use-kit';

/** What an upload of the purpose `asset` may be. */
export const ACCEPTED_FILES = '.png,.jpg,.jpeg,.svg,.webp,.pdf,.eps,.docx,.pptx,.xlsx,.zip';

export function useReplacement({ brandId }: Kit): Action<{ asset: Asset; file: File }> {
  return useAction(async ({ asset, file }) => {
    try {
      const { url } = await uploadFile({ brandId, purpose: 'asset', file });
      const body = { asset_id: asset.id, url, filename: file.name };
      await request('POST /v1/assets/:brandId/override', { params: { brandId }, body });
      toast.success(`${file.name} is going into your kit.`);
    } catch (error) {
      toast.error(`${file.name}: ${(error as Error).message}`);
    }
  });
}

/** Asks first, then brings back a replaced file or removes an added one. */
export function useReversion({ brandId }: Kit): Action<Asset> {
  return useAction(async ({ id, label, origin }) => {
    const question =
      origin === 'added'
        ? { message: `Remove “${label}” from the kit?`, confirmLabel: 'Remove' }
        : { message: `Put the generated “${label}” back in place of your own file?`, confirmLabel: 'Revert' };
    if (!(await confirm({ ...question, danger: true }))) return;
    await request('POST /v1/assets/:brandId/revert', { params: { brandId }, body: { asset_id: id } });
  });
}
