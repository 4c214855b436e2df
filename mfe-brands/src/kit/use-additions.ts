import { request, uploadFile, useAction } from '@brandwright/api-client';
import { LIMITS, type OwnFile } from '@brandwright/contracts';
import { toast } from '@brandwright/toast';
import { formatBytes } from '@brandwright/ui';
import { useState } from 'react';
import { countFiles } from './count-files';
import type { Kit } from './use-kit';

export interface Additions {
  add(files: File[]): void;
  /** The file that is being sent, and the share of it that has gone. */
  sending: { name: string; share: number } | null;
  /** Why files of the last choice were left out. */
  problems: string[];
}

/** Uploads files one after another and adds them in one kit. A refused file does not hold back the others. */
export function useAdditions({ brandId }: Kit): Additions {
  const [sending, setSending] = useState<Additions['sending']>(null);
  const [problems, setProblems] = useState<string[]>([]);
  const note = (problem: string): void => setProblems((earlier) => [...earlier, problem]);

  const send = async (file: File): Promise<OwnFile[]> => {
    const onProgress = (share: number): void => setSending({ name: file.name, share });
    onProgress(0);
    try {
      if (file.size > LIMITS.assetBytes) throw new Error(`It is larger than ${formatBytes(LIMITS.assetBytes)}.`);
      return [{ url: (await uploadFile({ brandId, purpose: 'asset', file, onProgress })).url, filename: file.name }];
    } catch (error) {
      note(`${file.name}: ${(error as Error).message}`);
      return [];
    }
  };

  async function addAll(chosen: File[]): Promise<void> {
    setProblems([]);
    try {
      const files: OwnFile[] = [];
      for (const file of chosen) files.push(...(await send(file)));
      if (files.length === 0) return;
      await request('POST /v1/assets/:brandId/add', { params: { brandId }, body: { files } });
      toast.success(`Adding ${countFiles(files)} to your kit.`);
    } catch (error) {
      note((error as Error).message);
    } finally {
      setSending(null);
    }
  }

  // Files dropped during an upload wait for it.
  const { mutate } = useAction(addAll, { queue: `additions-${brandId}` });
  return { add: mutate, sending, problems };
}
