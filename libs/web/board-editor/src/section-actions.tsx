import { SECTION_TITLES, type BoardSectionKey } from '@brandwright/board-view';
import { Button, Loader } from '@brandwright/ui';
import { ChatTextIcon } from '@phosphor-icons/react/ChatText';
import { ShuffleIcon } from '@phosphor-icons/react/Shuffle';
import type { ReactElement } from 'react';
import type { BoardEdits } from './use-board-edits';

export type Tool = 'logo' | 'workshop' | 'fonts' | 'images' | 'copy';

const SHUFFLED = ['logo', 'palette', 'fonts', 'pattern', 'images'] as const;

const TOOLS: { section: BoardSectionKey; tool: Tool; label: string }[] = [
  { section: 'logo', tool: 'workshop', label: 'Workshop' },
  { section: 'logo', tool: 'logo', label: 'Upload a Logo' },
  { section: 'fonts', tool: 'fonts', label: 'Choose Fonts' },
  { section: 'images', tool: 'images', label: 'Choose Photos' },
  { section: 'messaging', tool: 'copy', label: 'Edit Copy' },
];

interface SectionActionsProps {
  section: BoardSectionKey;
  edits: BoardEdits;
  /** Which tools are on offer. */
  tools: Record<Tool, boolean>;
  isEditingCopy: boolean;
  onTool: (tool: Tool) => void;
  onComment?: () => void;
}

/** The buttons beside a section's heading. */
export function SectionActions(props: SectionActionsProps): ReactElement {
  const { section, edits, tools, isEditingCopy, onTool, onComment } = props;
  const part = SHUFFLED.find((key) => key === section);
  const isShuffling = edits.pending?.kind === 'shuffle' && edits.pending.part === part;
  return (
    <>
      {part && (
        // Not `loading`, which disables the button and so drops the focus between two shuffles.
        <Button
          size="xs"
          variant="light"
          leftSection={isShuffling ? <Loader size="1em" /> : <ShuffleIcon aria-hidden />}
          aria-label={`Shuffle ${part}`}
          onClick={() => edits.run({ kind: 'shuffle', part })}
        >
          Shuffle
        </Button>
      )}
      {TOOLS.filter((own) => own.section === section && tools[own.tool]).map((own) => (
        <Button
          key={own.tool}
          size="xs"
          variant="default"
          aria-expanded={own.tool === 'copy' ? isEditingCopy : undefined}
          onClick={() => onTool(own.tool)}
        >
          {own.tool === 'copy' && isEditingCopy ? 'Done Editing' : own.label}
        </Button>
      ))}
      {onComment && (
        <Button
          size="xs"
          variant="default"
          leftSection={<ChatTextIcon aria-hidden />}
          aria-label={`Comment on ${SECTION_TITLES[section]}`}
          onClick={onComment}
        >
          Comment
        </Button>
      )}
    </>
  );
}
