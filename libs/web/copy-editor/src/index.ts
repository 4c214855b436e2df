export { BlockingFindings } from './blocking-findings';
export { FindingList } from './finding-list';
export { MessagingEditor, type MessagingEditorProps } from './messaging-editor';
export { SourceBadge } from './source-badge';
export { WritingProgress } from './writing-progress';
