import {
  readCorrections,
  readPeople,
  summarizeAnswers,
  type Answers,
  type SummarizedAnswer,
} from '@brandwright/questionnaire';
import { Button, CardModal, Paper, SimpleGrid, Stack, Text } from '@brandwright/ui';
import isEqual from 'fast-deep-equal';
import type { ReactElement } from 'react';
import type { Choice, Conflict } from './answer-backend';
import { outcomeOf, withPart } from './merging';

interface ConflictModalProps {
  conflict: Conflict;
  answers: Answers;
  onSettle: (choice: Choice) => void;
  onClose: () => void;
}

const ACTIONS = { shown: 'Keep This Version', other: 'Keep the Other Version', both: 'Keep Both' };
const WITH_ELSEWHERE = {
  reason: 'This answer was also changed in another tab, or by a colleague.',
  headings: { shown: 'Written here', other: 'Saved elsewhere', both: 'Both together' },
};
const WITH_LEFT_OVER = {
  reason: 'A tab that was closed before it could save left another version of this answer on this device.',
  headings: { shown: 'Your answer now', other: 'Left unsent', both: 'Both together' },
};

const SUBJECTS: Partial<Record<string, string>> = {
  people: 'A member of your team',
  offices: 'One of your offices',
  logo: 'Your logo',
  feedback: 'A comment on a style board',
};
const UNSPOKEN_KEYS = ['id', 'key', 'url', 'ground', 'office_id'];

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

function describe(answers: Answers, part: string, value: unknown, rival: unknown): Omit<SummarizedAnswer, 'slide'> {
  const [key = '', id = ''] = JSON.parse(part) as string[];
  const [own, other] = [withPart(answers, part, value), withPart(answers, part, rival)];
  if (key === 'facts') return describeFact(own, other, id);
  const subject = SUBJECTS[key];
  return (
    (subject ? undefined : difference(own, other)) ?? {
      question: subject ?? 'A detail of your answers',
      answer: wordsOf(value).join('\n'),
    }
  );
}

/** Shows what each choice would leave. It opens only when asked for, so no key that was meant for an answer chooses. */
export function ConflictModal({ conflict, answers, onSettle, onClose }: ConflictModalProps): ReactElement {
  const { reason, headings } = conflict.isLeftOver ? WITH_LEFT_OVER : WITH_ELSEWHERE;
  const outcome = (choice: Choice): unknown => outcomeOf(answers, conflict, choice);
  const [shown, other, both] = [outcome('shown'), outcome('other'), outcome('both')];
  const versions = {
    shown: describe(answers, conflict.part, shown, other),
    other: describe(answers, conflict.part, other, shown),
    both: describe(answers, conflict.part, both, shown),
  };
  const choices: Choice[] =
    isEqual(both, shown) || isEqual(both, other) ? ['shown', 'other'] : ['shown', 'other', 'both'];
  return (
    <CardModal title="Which answer should we keep?" size={choices.length * 360} onClose={onClose}>
      <Text c="dimmed">{reason}</Text>
      <Text fw={500} my="md">
        {versions.shown.question}
      </Text>
      <SimpleGrid cols={{ base: 1, sm: choices.length }}>
        {choices.map((choice) => (
          <Paper key={choice} withBorder p="md" component={Stack}>
            <Text size="sm" c="dimmed">
              {headings[choice]}
            </Text>
            <Text flex={1} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
              {versions[choice].answer || 'No answer'}
            </Text>
            <Button variant="default" onClick={() => onSettle(choice)}>
              {ACTIONS[choice]}
            </Button>
          </Paper>
        ))}
      </SimpleGrid>
    </CardModal>
  );
}
