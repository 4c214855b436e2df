export { BoardEditor, UNSAVED_COPY, type BoardEditorProps } from './board-editor';
export { COMMENT_CHARACTERS } from './section-comment';
