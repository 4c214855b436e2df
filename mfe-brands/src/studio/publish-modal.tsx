import { ApiError, replaceResult, request } from '@brandwright/api-client';
import { useAuth, useBrandPath } from '@brandwright/auth';
import { fingerprint, LIMITS, type Board, type DraftReview, type ReviewFinding } from '@brandwright/contracts';
import { Form, useForm } from '@brandwright/form';
import { toast } from '@brandwright/toast';
import { CardModal, QueryState, Text, Textarea, useNavigate, useUnsavedWork } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { FindingList } from '../compliance/finding-list';
import type { Draft } from './use-draft';

const REASON_LENGTH = 2000;
const REASON_LABEL = 'Reason for publishing it anyway';

const keyOf = ({ passage_id: id, rule, quote }: ReviewFinding): string =>
  `reason_${fingerprint(JSON.stringify([id, rule, quote]))}`;

function describeChanges({ changes }: DraftReview): string {
  if (changes.length === 0) return 'Nothing has been changed, so the firm gets its present brand as final.';
  const [named, others] = [changes.slice(0, 6).map(({ label }) => label), changes.length - 6];
  return `Changed: ${named.join(', ')}${others > 0 ? ` and ${others} more` : ''}.`;
}

interface PublishModalProps {
  brandId: string;
  board: Board;
  draft: Draft;
  opened: boolean;
  onClose: () => void;
  /** Given the note, if a colleague has published first. The studio closes then, and this form with it. */
  onOvertaken: (note: string) => void;
}

/** It stays mounted while closed, so that a note survives one more edit. */
export function PublishModal(props: PublishModalProps): ReactElement {
  const { brandId, board, draft, opened, onClose, onOvertaken } = props;
  const sendsMail = useAuth().config?.sendsMail;
  const [navigate, brandPath] = [useNavigate(), useBrandPath()];
  const blocking = draft.review.data?.findings.filter(({ severity }) => severity === 'block') ?? [];
  const values: Record<string, string> = {
    ...Object.fromEntries(blocking.map((finding) => [keyOf(finding), finding.reason ?? ''])),
    comments: '',
  };
  const form = useForm({
    values,
    labels: { comments: 'Note to the firm (optional)', overrides: REASON_LABEL },
    required: blocking.map(keyOf),
    onSubmit: async ({ comments, ...reasons }) => {
      const overrides = blocking.map((finding) => {
        const { passage_id, rule, quote } = finding;
        return { passage_id, rule, quote, reason: reasons[keyOf(finding)] ?? '' };
      });
      const body = { board_id: board.id, comments, overrides };
      const published = await request('POST /v1/brands/:brandId/publish', { params: { brandId }, body }).catch(
        (error: unknown) => {
          if (error instanceof ApiError && error.code === 'delivered') onOvertaken(comments ?? '');
          throw error;
        },
      );
      if (sendsMail) toast.success('Published. The firm is being told by mail.');
      else toast.warning('Published. Nothing was mailed, so tell the firm yourself.', { noRemove: true });
      await navigate(brandPath(`/brands/${brandId}`));
      replaceResult('GET /v1/brands/:brandId', { params: { brandId } }, () => published);
    },
  });
  // Declared here and not by the frame, since it outlives the modal.
  useUnsavedWork(form.isChanged && !form.isPending, { discard: form.reset });

  return (
    <CardModal title="Publish This Brand" size={600} opened={opened} onClose={onClose}>
      <QueryState query={draft.review} loadingLabel="Checking the draft…">
        {(review) => (
          <Form
            form={form}
            submitLabel="Publish"
            canSubmit={!draft.review.isPlaceholderData}
            isGuarded={false}
            onCancel={onClose}
          >
            <Text c="var(--bw-text-soft)">
              Publishing makes a new version and a new kit
              {sendsMail ? ', and mails the firm.' : '. This site has no mail server, so the firm is not mailed.'}{' '}
              {describeChanges(review)}
            </Text>
            {blocking.length > 0 && (
              <FindingList
                findings={blocking}
                renderReason={(finding) => (
                  <Textarea
                    {...form.field(keyOf(finding))}
                    label={REASON_LABEL}
                    description="Kept on record, and shown to the firm’s compliance officer."
                    rows={2}
                    maxLength={REASON_LENGTH}
                  />
                )}
              />
            )}
            <Textarea {...form.field('comments')} rows={4} maxLength={LIMITS.commentCharacters} />
          </Form>
        )}
      </QueryState>
    </CardModal>
  );
}
