import type { Board, LeftOut as Omitted, WritingContext } from '@brandwright/contracts';
import { QueryState, Stack, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import styles from './copy-editor.module.css';
import { useFactSheet } from './use-writing';

const SUBJECTS: Record<string, string> = {
  bios: 'A bio of someone who is no longer on the team',
  pillars: 'A pillar that is no longer among your answers',
  values: 'A value that is no longer chosen',
  voice: 'A tone that is no longer chosen',
  website: 'A part of the website that is no longer there',
};

/** What was typed and is in no copy: words of the answers that no fact holds, and edits whose subject is gone. */
export function LeftOut({ board, answers }: { board: Board; answers: WritingContext['answers'] }): ReactElement {
  const setAside = board.messaging.passages.filter((passage) => passage.setAside && (passage.kept || passage.other));
  const placeOf = ({ slide, personId }: Omitted): string | undefined => {
    const person = board.styleguide.people.find(({ id }) => id === personId);
    return person ? `Notes on ${person.name}` : answers.find((answer) => answer.slide === slide)?.question;
  };

  return (
    <Stack gap="sm" pt="md">
      {setAside.length > 0 && (
        <>
          <Text size="sm">These edits are set aside. Each returns when its subject does.</Text>
          <dl className={styles.sources} aria-label="Set aside">
            {setAside.map(({ id, text, kept, other }) => (
              <div key={id}>
                <dt>{kept ? text : other?.text}</dt>
                <dd>{SUBJECTS[id.split('.')[0] ?? ''] ?? 'A passage that is no longer in the copy'}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
      <QueryState query={useFactSheet(board.brandId)}>
        {({ leftOut, facts }) => {
          const unconfirmed = facts.flatMap(({ state, slide, personId, quote, doubt }) =>
            state === 'asked' && quote
              ? { slide, personId, quote, kind: null, reason: `Not confirmed yet. ${doubt ?? ''}` }
              : [],
          );
          const omitted = [...leftOut, ...unconfirmed];
          if (omitted.length === 0) return <Text size="sm">Nothing in your answers was left out.</Text>;
          return (
            <>
              <Text size="sm">These words of your answers were not used, each for the reason below it.</Text>
              <dl className={styles.sources} aria-label="Not used">
                {omitted.map((words, index) => (
                  <div key={index}>
                    <dt>“{words.quote}”</dt>
                    <dd>
                      {words.reason}
                      <small>{placeOf(words)}</small>
                    </dd>
                  </div>
                ))}
              </dl>
            </>
          );
        }}
      </QueryState>
    </Stack>
  );
}
