import {
  readCorrections,
  readPeople,
  summarizeAnswers,
  type Answers,
  type SummarizedAnswer,
} from '@brandwright/questionnaire';
import { Button, CardModal, Paper, SimpleGrid, Stack, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { toParts, withPart } from './answer-parts';
import type { Conflict } from './merge-answers';

interface ConflictModalProps {
  conflict: Conflict;
  answers: Answers;
  onSettle: (keep: 'mine' | 'theirs') => void;
}

const SIDES = [
  { keep: 'mine', heading: 'Written here', action: 'Keep This Version' },
  { keep: 'theirs', heading: 'Saved elsewhere', action: 'Keep the Other Version' },
] as const;

const SUBJECTS: Partial<Record<string, string>> = {
  people: 'A member of your team',
  logo: 'Your logo',
  feedback: 'A comment on a style board',
};
const UNSPOKEN_KEYS = ['id', 'key', 'url', 'ground'];

/** The first question that the two sets of answers differ on, as the first of them answers it. */
function difference(answers: Answers, others: Answers): SummarizedAnswer | undefined {
  const otherAnswers = summarizeAnswers(others).answers;
  return summarizeAnswers(answers).answers.find(({ slide, answer }) =>
    otherAnswers.some((other) => other.slide === slide && other.answer !== answer),
  );
}

/** The words in a value that the summary does not spell out, such as a person or a comment on a board. */
function wordsOf(value: unknown): string[] {
  if (typeof value === 'string') return value ? [value] : [];
  if (!(value instanceof Object)) return [];
  return Object.entries(value).flatMap(([key, inner]) => (UNSPOKEN_KEYS.includes(key) ? [] : wordsOf(inner)));
}

function describeFact(own: Answers, other: Answers, id: string): Omit<SummarizedAnswer, 'slide'> {
  const correction = readCorrections(own)[id];
  const { personId, quote } = correction ?? readCorrections(other)[id] ?? {};
  const owner = readPeople(own).find((person) => person.id === personId)?.name ?? 'your firm';
  return {
    question: `A fact about ${owner}${quote ? `, from “${quote}”` : ''}`,
    answer: correction ? `${correction.use ? '' : 'Left out: '}${correction.value}` : 'As we read it',
  };
}

export function ConflictModal({ conflict, answers, onSettle }: ConflictModalProps): ReactElement {
  const [key = '', id = ''] = JSON.parse(conflict.part) as string[];
  const theirAnswers = withPart(answers, conflict.part, conflict.theirs);
  const subject = SUBJECTS[key];
  const describe = (own: Answers, other: Answers): Omit<SummarizedAnswer, 'slide'> =>
    (key === 'facts' ? describeFact(own, other, id) : subject ? undefined : difference(own, other)) ?? {
      question: subject ?? 'A detail of your answers',
      answer: wordsOf(toParts(own).get(conflict.part)).join('\n'),
    };
  const versions = { mine: describe(answers, theirAnswers), theirs: describe(theirAnswers, answers) };
  return (
    <CardModal title="Which answer should we keep?" size={820}>
      <Text c="dimmed">This answer was also changed in another tab, or by a colleague.</Text>
      <Text fw={500} my="md">
        {versions.mine.question}
      </Text>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        {SIDES.map(({ keep, heading, action }) => (
          <Paper key={keep} withBorder p="md" component={Stack}>
            <Text size="sm" c="dimmed">
              {heading}
            </Text>
            <Text flex={1} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
              {versions[keep].answer || 'No answer'}
            </Text>
            <Button variant="default" onClick={() => onSettle(keep)}>
              {action}
            </Button>
          </Paper>
        ))}
      </SimpleGrid>
    </CardModal>
  );
}
