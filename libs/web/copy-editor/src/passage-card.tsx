import { changeBoard, request, useAction } from '@brandwright/api-client';
import type { Board, Finding, PlacedPassage, WritingContext } from '@brandwright/contracts';
import { Button, Group, leave, Text, WorkScope } from '@brandwright/ui';
import { useId, useRef, useState, type ReactElement } from 'react';
import styles from './copy-editor.module.css';
import { FindingList } from './finding-list';
import { OtherWording } from './other-wording';
import { EditForm, RewriteForm } from './passage-forms';
import { PassageSources } from './passage-sources';
import { SourceBadge } from './source-badge';

interface PassageCardProps {
  board: Board;
  passage: PlacedPassage;
  findings: Finding[];
  context: WritingContext;
  /** It has left the board while its editor was open. */
  isGone?: boolean;
  onChange: (board: Board) => void;
  onEditing: (passage: PlacedPassage, isEditing: boolean) => void;
}

type Change = { id: string } & ({ text: string } | { instruction: string } | { wording: 'present' | 'other' });

const PANELS = { compare: 'Compare', edit: 'Edit', rewrite: 'Rewrite', sources: 'Sources' };
type Panel = keyof typeof PANELS;

function post({ id: boardId }: Board, body: Change): Promise<Board> {
  const options = { params: { boardId }, quiet: true };
  if ('text' in body) return request('POST /v1/boards/:boardId/copy', { ...options, body });
  if ('wording' in body) return request('POST /v1/boards/:boardId/copy/choose', { ...options, body });
  return request('POST /v1/boards/:boardId/copy/rewrite', { ...options, body });
}

/** One passage, with its findings and the ways to change it. */
export function PassageCard(props: PassageCardProps): ReactElement {
  const { board, passage, findings, context, isGone = false, onChange, onEditing } = props;
  const { id, label, text, author, other } = passage;
  const { about, people } = board.styleguide;
  const isQuestion = Boolean(other?.doubts.length);
  const [panel, setPanel] = useState<Panel | null>(null);
  const labelId = useId();
  const editButton = useRef<HTMLButtonElement>(null);
  const show = (wanted: Panel | null): void => {
    setPanel(wanted);
    onEditing(passage, wanted === 'edit');
  };
  const closeEditor = (): void => {
    show(null);
    editButton.current?.focus();
  };
  async function send(body: Change): Promise<void> {
    await changeBoard(board, post(board, body), onChange);
    // The buttons of a question go once it is answered, and the keyboard's focus would go with them.
    if ('wording' in body && isQuestion) editButton.current?.focus();
  }
  const change = useAction(send, { inline: true });
  const toggle = (name: Panel): void => {
    change.reset();
    leave(() => show(panel === name ? null : name), { scope: labelId });
  };
  const panels = (Object.keys(PANELS) as Panel[]).filter((name) => name !== 'compare' || (other && !isQuestion));

  return (
    <div role="group" aria-labelledby={labelId} className={styles.passage}>
      <Group gap="xs" justify="space-between">
        <Group gap="xs">
          <span id={labelId} className={styles.label}>
            {label}
          </span>
          {author !== board.messaging.source && <SourceBadge source={author} />}
        </Group>
        <Group gap={0}>
          {id.startsWith('taglineOptions') && (
            <Button
              variant="subtle"
              size="compact-sm"
              disabled={change.isPending}
              onClick={() => change.mutate({ id: 'tagline', text })}
            >
              Use as Tagline
            </Button>
          )}
          {panels.map((name) => (
            <Button
              key={name}
              ref={name === 'edit' ? editButton : undefined}
              variant={panel === name ? 'light' : 'subtle'}
              size="compact-sm"
              aria-expanded={panel === name}
              onClick={() => toggle(name)}
            >
              {PANELS[name]}
            </Button>
          ))}
        </Group>
      </Group>
      <WorkScope id={labelId}>
        {panel === 'edit' ? (
          <EditForm
            passage={passage}
            context={context}
            isGone={isGone}
            names={[about.firm_name, ...people.map(({ name }) => name)]}
            onSave={(typed) => send({ id, text: typed })}
            onClose={closeEditor}
          />
        ) : (
          <>
            <p className={styles.text} aria-live={panel === 'rewrite' || panel === 'compare' ? 'polite' : undefined}>
              {text}
            </p>
            <FindingList text={text} findings={findings} />
          </>
        )}
        {panel === 'rewrite' && (
          <RewriteForm modelAvailable={context.modelAvailable} onRewrite={(instruction) => send({ id, instruction })} />
        )}
      </WorkScope>
      {panel === 'sources' && <PassageSources brandId={board.brandId} passage={passage} answers={context.answers} />}
      {other && (panel === 'compare' || (isQuestion && panel !== 'edit')) && (
        <OtherWording other={other} onChoose={(wording) => !change.isPending && change.mutate({ id, wording })} />
      )}
      {change.error && (
        <Text role="alert" size="sm" c="var(--bw-danger)">
          {change.error.message}
        </Text>
      )}
    </div>
  );
}
