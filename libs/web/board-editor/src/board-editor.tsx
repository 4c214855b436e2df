import { BoardView, type BoardSectionKey } from '@brandwright/board-view';
import type { Board, ColorKey } from '@brandwright/contracts';
import { leave, WorkScope } from '@brandwright/ui';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import styles from './board-editor.module.css';
import { ColorModal } from './color/color-modal';
import { FontsModal } from './fonts/fonts-modal';
import { ImagesModal } from './images/images-modal';
import { DesignerLogoModal } from './designer-logo-modal';
import { SectionActions, type Tool } from './section-actions';
import { SectionComment } from './section-comment';
import { Toolbar } from './toolbar';
import { useBoardEdits } from './use-board-edits';
import { WorkshopModal } from './workshop/workshop-modal';

export interface BoardEditorProps {
  board: Board;
  /** Given the board that takes this one's place. It is already stored. */
  onChange: (board: Board) => void;
  /** By section. Without `onComment` they are only shown. */
  comments?: Partial<Record<string, string>>;
  onComment?: (section: BoardSectionKey, text: string) => void;
  /** Adds the choice of any font, and the upload of a designer's logo. */
  expert?: boolean;
  /** An editor for the copy, which opens in the messaging section. */
  renderMessaging?: (board: Board, onChange: (board: Board) => void) => ReactNode;
}

/** What `leave` asks before a board is handed on, or its copy is folded away, with an edit still open. */
export const UNSAVED_COPY = {
  title: 'Unsaved copy',
  message: 'You have typed into the copy and not saved it. If you go on, that is lost.',
  confirmLabel: 'Discard It',
  cancelLabel: 'Keep Editing',
};

/** A board in full, with the means to change one part of it at a time. */
export function BoardEditor(props: BoardEditorProps): ReactElement {
  const { board, onChange, comments = {}, onComment, expert = false, renderMessaging } = props;
  const edits = useBoardEdits(board, onChange);
  const scope = useId();
  const [tool, setTool] = useState<Exclude<Tool, 'copy'> | null>(null);
  const [colorKey, setColorKey] = useState<ColorKey | null>(null);
  const [isEditingCopy, setIsEditingCopy] = useState(false);
  const [commenting, setCommenting] = useState<BoardSectionKey | null>(null);

  function openTool(wanted: Tool): void {
    edits.dismissError();
    if (wanted === 'copy') leave(() => setIsEditingCopy(!isEditingCopy), { ...UNSAVED_COPY, scope });
    else setTool(wanted);
  }

  function closeModal(): void {
    edits.dismissError();
    setTool(null);
    setColorKey(null);
  }

  const modal = { board, edits, onClose: closeModal };
  return (
    <>
      <BoardView
        tools={<Toolbar edits={edits} canUndo={board.parentId !== null} showsError={!tool && !colorKey} />}
        styleguide={board.styleguide}
        messaging={board.messaging}
        onChooseLogo={(index) => edits.run({ kind: 'logo', index })}
        onEditColor={(key) => {
          edits.dismissError();
          setColorKey(key);
        }}
        renderSectionActions={(section) => (
          <SectionActions
            section={section}
            edits={edits}
            tools={{ workshop: true, logo: expert, fonts: expert, images: true, copy: Boolean(renderMessaging) }}
            isEditingCopy={isEditingCopy}
            onTool={openTool}
            onComment={onComment && (() => setCommenting(section))}
          />
        )}
        renderSectionPanel={(section) => (
          <>
            <SectionComment
              section={section}
              text={comments[section] ?? ''}
              isActive={commenting === section}
              onActive={() => setCommenting(section)}
              onChange={onComment && ((text) => onComment(section, text))}
            />
            {section === 'messaging' && renderMessaging && (
              // Hidden and not removed, so that it goes on waiting for a model's copy.
              <div className={styles.panel} hidden={!isEditingCopy}>
                <WorkScope id={scope}>{renderMessaging(board, onChange)}</WorkScope>
              </div>
            )}
          </>
        )}
      />
      {colorKey && <ColorModal {...modal} colorKey={colorKey} />}
      {tool === 'workshop' && <WorkshopModal {...modal} />}
      {tool === 'fonts' && <FontsModal {...modal} />}
      {tool === 'images' && <ImagesModal {...modal} />}
      {tool === 'logo' && <DesignerLogoModal {...modal} />}
    </>
  );
}
