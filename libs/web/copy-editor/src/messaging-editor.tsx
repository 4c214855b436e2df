import { fetchOffered } from '@brandwright/api-client';
import { checkText } from '@brandwright/compliance';
import { listPassages, type Board, type PlacedPassage, type WritingContext } from '@brandwright/contracts';
import { Group, QueryState, Stack, Tabs, Text } from '@brandwright/ui';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import styles from './copy-editor.module.css';
import { LeftOut } from './left-out';
import { PassageCard } from './passage-card';
import { SourceBadge } from './source-badge';
import { useWritingContext } from './use-writing';
import { WritingProgress } from './writing-progress';

export interface MessagingEditorProps {
  board: Board;
  onChange(board: Board): void;
}

const LEFT_OUT = 'left-out';

function PassageTabs({ board, onChange, context }: MessagingEditorProps & { context: WritingContext }): ReactElement {
  const { messaging } = board;
  // New answers may take a passage away while somebody is typing in it. Its card then stays until they close it.
  const [edited, setEdited] = useState<PlacedPassage[]>([]);
  const onEditing = (passage: PlacedPassage, isEditing: boolean): void =>
    setEdited((open) => [...open.filter(({ id }) => id !== passage.id), ...(isEditing ? [passage] : [])]);
  const present = useMemo(
    () => listPassages(messaging).map((passage) => ({ passage, findings: checkText(passage.text, context) })),
    [messaging, context],
  );
  const gone = edited.filter(({ id }) => present.every(({ passage }) => passage.id !== id));
  const passages = [...present, ...gone.map((passage) => ({ passage, findings: [], isGone: true }))];
  const groups = [...new Set(passages.map(({ passage }) => passage.group))].map((name) => {
    const members = passages.filter(({ passage }) => passage.group === name);
    const questions = members.filter(({ passage }) => passage.other?.doubts.length);
    return { name, members, count: members.flatMap(({ findings }) => findings).length + questions.length };
  });
  const [chosen, setChosen] = useState<string | null>(null);
  const tab = chosen === LEFT_OUT || groups.some(({ name }) => name === chosen) ? chosen : groups[0]?.name;

  return (
    // Hidden tabs stay mounted, so that a half-typed edit survives a look at another.
    <Tabs value={tab} onChange={setChosen} keepMounted>
      <Tabs.List aria-label="Parts of the copy">
        {groups.map(({ name, count }) => (
          <Tabs.Tab key={name} value={name}>
            {name}
            {count > 0 && <span className={styles.count}>{` ${count} to check`}</span>}
          </Tabs.Tab>
        ))}
        <Tabs.Tab value={LEFT_OUT}>Left Out</Tabs.Tab>
      </Tabs.List>
      {groups.map(({ name, members }) => (
        <Tabs.Panel key={name} value={name}>
          {members.map((member) => (
            <PassageCard
              key={member.passage.id}
              {...member}
              board={board}
              context={context}
              onChange={onChange}
              onEditing={onEditing}
            />
          ))}
        </Tabs.Panel>
      ))}
      <Tabs.Panel value={LEFT_OUT}>
        {tab === LEFT_OUT && <LeftOut board={board} answers={context.answers} />}
      </Tabs.Panel>
    </Tabs>
  );
}

/** A board's whole copy, passage by passage. Each change is a call that gives a new board. */
export function MessagingEditor({ board, onChange }: MessagingEditorProps): ReactElement {
  const { brandId } = board;
  const context = useWritingContext(brandId);
  const shown = useRef(board);
  useEffect(() => {
    shown.current = board;
  });
  const takeModelCopy = async (): Promise<void> => {
    const { id } = shown.current;
    // Nobody asked for this, so a failure is no news: the copy comes with the next change.
    const offered = await fetchOffered(shown.current).catch(() => undefined);
    // The reply may be older than a change that was made while it was on its way.
    if (shown.current.id !== id) return takeModelCopy();
    if (offered && offered.id !== id) onChange(offered);
  };

  return (
    <Stack gap="sm">
      <Group gap="sm">
        <SourceBadge source={board.messaging.source} />
        <Text size="sm" c="dimmed">
          Written from your answers. The checks help your compliance officer and don’t replace one.
        </Text>
      </Group>
      <WritingProgress brandId={brandId} onProgress={() => void takeModelCopy()} />
      <QueryState query={context}>
        {(loaded) => <PassageTabs key={board.styleguide.style} board={board} onChange={onChange} context={loaded} />}
      </QueryState>
    </Stack>
  );
}
