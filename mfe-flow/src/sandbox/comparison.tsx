import { listPassages, type GeneratedMessaging, type PlacedPassage } from '@brandwright/contracts';
import { FindingList, SourceBadge } from '@brandwright/copy-editor';
import { CloseButton, Group, Stack, Table, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import type { Trial } from './sandbox-form';
import styles from './sandbox.module.css';

export interface Run {
  number: number;
  trial: Trial;
  result: GeneratedMessaging;
  seconds: number;
}

interface ComparisonProps {
  runs: Run[];
  defaultPrompt: string;
  onRemove(run: Run): void;
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function RunHeading({ run, defaultPrompt, onRemove }: { run: Run } & Omit<ComparisonProps, 'runs'>): ReactElement {
  const { number, trial, result, seconds } = run;
  const changes = [
    ['Prompt', trial.commonPrompt === defaultPrompt ? '' : trial.commonPrompt],
    ['Context', trial.additionalContext],
    ['Refinement 1', trial.refinement1Text],
    ['Refinement 2', trial.refinement2Text],
  ].filter(([, text]) => text);
  return (
    <Stack gap={4} align="start">
      <Group justify="space-between" wrap="nowrap" w="100%">
        <Text fw={600}>
          Run {number}: {trial.answerSet.label}
        </Text>
        <CloseButton aria-label={`Remove run ${number}`} onClick={() => onRemove(run)} />
      </Group>
      <SourceBadge source={result.source} />
      <Text size="sm" c="dimmed">
        {[
          trial.style,
          result.source === 'model' && trial.aiModel,
          `${seconds.toFixed(1)} s`,
          counted(result.findings.length, 'finding'),
          `${result.refusals.length} kept out`,
        ]
          .filter(Boolean)
          .join(' · ')}
      </Text>
      {result.notice && <Text size="sm">{result.notice}</Text>}
      {changes.map(([name, text]) => (
        <details key={name} className={styles.aside}>
          <summary>{name}</summary>
          {text}
        </details>
      ))}
    </Stack>
  );
}

function PassageCell({
  result,
  passage,
}: {
  result: GeneratedMessaging;
  passage?: PlacedPassage;
}): ReactElement | null {
  if (!passage) return null;
  const { path, text, author, other } = passage;
  return (
    <Stack gap={6} align="start">
      <p className={styles.text}>{text}</p>
      {author !== result.source && <SourceBadge source={author} />}
      <FindingList text={text} findings={result.findings.filter((finding) => finding.path === path)} />
      {other && other.doubts.length > 0 && (
        <details className={styles.aside}>
          <summary>In doubt. {other.doubts.map(({ reason }) => reason).join(' ')}</summary>
          {other.text}
        </details>
      )}
      {result.refusals
        .filter((refusal) => refusal.path === path)
        .map((refusal, index) => (
          <details key={index} className={styles.aside}>
            <summary>Kept out. {refusal.problem}</summary>
            {refusal.text}
          </details>
        ))}
    </Stack>
  );
}

/** One row for each passage, and one column for each run. */
export function Comparison({ runs, ...rest }: ComparisonProps): ReactElement {
  const columns = runs.map((run) => ({ run, passages: listPassages(run.result) }));
  const rows = new Map(columns.flatMap(({ passages }) => passages.map(({ path, label }) => [path, label])));
  return (
    <div className={styles.scroller} role="region" aria-label="Results" tabIndex={0}>
      <Table className={styles.table} verticalSpacing="sm">
        <Table.Thead>
          <Table.Tr>
            <Table.Th scope="col">Passage</Table.Th>
            {runs.map((run) => (
              <Table.Th key={run.number} scope="col">
                <RunHeading run={run} {...rest} />
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {[...rows].map(([path, label]) => (
            <Table.Tr key={path}>
              <Table.Th scope="row">
                {path.startsWith('bios.') && runs.length > 1
                  ? label.replace(/.*:/, `Person ${Number(path.split('.')[1]) + 1}:`)
                  : label}
              </Table.Th>
              {columns.map(({ run, passages }) => (
                <Table.Td key={run.number}>
                  <PassageCell result={run.result} passage={passages.find((passage) => passage.path === path)} />
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}
