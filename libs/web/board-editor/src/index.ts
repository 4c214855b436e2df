export { BoardEditor, UNSAVED_COPY, type BoardEditorProps } from './board-editor';
