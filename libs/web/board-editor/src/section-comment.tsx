import { SECTION_TITLES, type BoardSectionKey } from '@brandwright/board-view';
import { LIMITS } from '@brandwright/contracts';
import { Textarea } from '@brandwright/ui';
import { useEffect, useRef, type ReactElement } from 'react';
import styles from './board-editor.module.css';

interface SectionCommentProps {
  section: BoardSectionKey;
  text: string;
  /** Whether it is the one last written in, which stays in view while it is empty. */
  isActive: boolean;
  onActive: () => void;
  /** Without it the comment can only be read. */
  onChange?: (text: string) => void;
}

/** The firm's comment on one section. It takes no room until there is one. */
export function SectionComment({
  section,
  text,
  isActive,
  onActive,
  onChange,
}: SectionCommentProps): ReactElement | null {
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (isActive) field.current?.focus();
  }, [isActive]);

  if (!text && !isActive) return null;
  if (!onChange) {
    return (
      <p className={styles.comment}>
        <b>The firm’s comment</b>
        {text}
      </p>
    );
  }
  return (
    <Textarea
      ref={field}
      aria-label={`Your comment: ${SECTION_TITLES[section]}`}
      placeholder="What do you like here, and what would you change?"
      description="Saved as you type. The experts read it when you submit this board."
      inputWrapperOrder={['input', 'description']}
      autosize
      minRows={2}
      maxLength={LIMITS.commentCharacters}
      value={text}
      onChange={(event) => onChange(event.currentTarget.value)}
      onFocus={onActive}
    />
  );
}
