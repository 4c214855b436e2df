import { request, useCall } from '@brandwright/api-client';
import { EmptyState, Page, PageHeader, QueryState, Stack } from '@brandwright/ui';
import { useRef, useState, type ReactElement } from 'react';
import { Comparison, type Run } from './comparison';
import { loadAnswers } from './answer-sets';
import { SandboxForm, type Trial } from './sandbox-form';

/** More would not fit side by side. */
const MOST_RUNS = 4;

/** Where a superuser tries prompts and models on a set of answers, and compares what comes back. */
export function SandboxPage(): ReactElement {
  const defaults = useCall('GET /v1/generation/defaults', {});
  const [runs, setRuns] = useState<Run[]>([]);
  const count = useRef(0);

  async function generate(trial: Trial): Promise<void> {
    const { answerSet, ...settings } = trial;
    const body = { ...settings, answers: await loadAnswers(answerSet), subscription: { hasWebsiteCopy: true } };
    const started = performance.now();
    const result = await request('POST /v1/generation/messaging', { body, quiet: true });
    const run = { number: ++count.current, trial, result, seconds: (performance.now() - started) / 1000 };
    setRuns((earlier) => [...earlier, run].slice(-MOST_RUNS));
  }

  return (
    <Page>
      <PageHeader
        title="Messaging Sandbox"
        description="Try prompts and models on a firm’s answers. Nothing here changes a brand."
      />
      <QueryState query={defaults}>
        {(loaded) => (
          <Stack gap="xl">
            <SandboxForm defaults={loaded} onGenerate={generate} />
            {runs.length > 0 ? (
              <Comparison
                runs={runs}
                defaultPrompt={loaded.commonPrompt}
                onRemove={(run) => setRuns(runs.filter((other) => other !== run))}
              />
            ) : (
              <EmptyState
                title="No results yet"
                message={`The last ${MOST_RUNS} results stand here side by side, with their findings.`}
              />
            )}
          </Stack>
        )}
      </QueryState>
    </Page>
  );
}
