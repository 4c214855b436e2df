import { request, uploadFile } from '@brandwright/api-client';
import type { PrefillSuggestion, SentOf } from '@brandwright/contracts';
import { describeRefusal } from '@brandwright/form';

export const SOURCE_LABELS = { url: 'Your website', file: 'That file', size: 'That file', text: 'Any other text' };

export interface Sources {
  url: string;
  files: File[];
  text: string;
}

export interface Findings {
  /** `page` names the file or the text, where there is no address. */
  suggestions: PrefillSuggestion[];
  notices: string[];
}

/** Reads every source that was given. One that fails costs only itself, unless all do. */
export async function readSources(brandId: string, { url, files, text }: Sources): Promise<Findings> {
  const read = (body: SentOf<'POST /v1/brands/:brandId/prefill', 'body'>): Promise<Findings> =>
    request('POST /v1/brands/:brandId/prefill', { params: { brandId }, body, quiet: true });
  const readFile = async (file: File): Promise<Findings> =>
    read({ upload_id: (await uploadFile({ brandId, purpose: 'source', file })).id });
  // A site is in the firm's own voice, so it leads where two differ.
  const readings = [
    ...(url.trim() ? [{ name: url, reading: read({ url }) }] : []),
    ...(text.trim() ? [{ name: 'the text that you pasted', reading: read({ text }) }] : []),
    ...files.map((file) => ({ name: file.name, reading: readFile(file) })),
  ];
  const outcomes = await Promise.allSettled(readings.map(({ reading }) => reading));
  const findings: Findings = { suggestions: [], notices: [] };
  outcomes.forEach((outcome, at) => {
    const name = readings[at]?.name ?? '';
    if (outcome.status === 'fulfilled') {
      findings.suggestions.push(...outcome.value.suggestions.map((one) => ({ ...one, page: one.page || name })));
      findings.notices.push(...outcome.value.notices);
    } else if (outcomes.length === 1) throw outcome.reason;
    else {
      const problems = describeRefusal(outcome.reason, { ...SOURCE_LABELS, file: name, size: name });
      findings.notices.push(...problems.map(({ message }) => message));
    }
  });
  if (findings.suggestions.length > 0) return findings;
  throw new Error(
    findings.notices.join(' ') ||
      'We found nothing there that answers a question. Try a page about the firm, or its brochure.',
  );
}
