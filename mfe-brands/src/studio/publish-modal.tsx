import { ApiError, request } from '@brandwright/api-client';
import { useBrandPath } from '@brandwright/auth';
import type { Board, DraftReview, ReviewFinding } from '@brandwright/contracts';
import { toast } from '@brandwright/toast';
import { CardModal, QueryState, Text, Textarea, useMutation, useNavigate } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { useBrandChanged } from '../brand/use-brand';
import { FindingList } from '../compliance/finding-list';
import { COMMENT_LENGTH, Form } from '../components/form';
import { FormFooter } from '../components/form-footer';
import type { Draft } from './use-draft';

const REASON_LENGTH = 2000;

const keyOf = ({ passage_id: id, rule, quote }: ReviewFinding): string => JSON.stringify([id, rule, quote]);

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
}

/** It stays mounted while closed, so that a note survives one more edit. */
export function PublishModal({ brandId, board, draft, opened, onClose }: PublishModalProps): ReactElement {
  const [comments, setComments] = useState('');
  const [reasons, setReasons] = useState<Record<string, string>>({});
  const [navigate, brandPath, brandChanged] = [useNavigate(), useBrandPath(), useBrandChanged()];
  const blocking = draft.review.data?.findings.filter(({ severity }) => severity === 'block') ?? [];
  const reasonFor = (finding: ReviewFinding): string => reasons[keyOf(finding)] ?? finding.reason ?? '';

  const mutation = useMutation({
    mutationFn: () => {
      const overrides = blocking.map((finding) => {
        const { passage_id, rule, quote } = finding;
        return { passage_id, rule, quote, reason: reasonFor(finding) };
      });
      return request('POST /v1/brands/:brandId/publish', {
        params: { brandId },
        body: { board_id: board.id, comments, overrides },
      });
    },
    onSuccess: async (brand) => {
      toast.success('Published. The firm is being told by mail.');
      await navigate(brandPath(`/brands/${brandId}`));
      brandChanged(brand);
    },
    onError: (error) => {
      // A colleague has edited the draft, or the parent firm's rules have changed.
      if (error instanceof ApiError && error.httpStatus === 409)
        void draft.board.refetch().then(() => draft.review.refetch());
    },
  });
  const isReady = !draft.review.isPlaceholderData && blocking.every((finding) => reasonFor(finding).trim());

  return (
    <CardModal title="Publish This Brand" size={600} opened={opened} onClose={onClose}>
      <QueryState query={draft.review} loadingLabel="Checking the draft…">
        {(review) => (
          <Form onSubmit={() => mutation.mutate()}>
            <Text c="var(--bw-text-soft)">
              Publishing makes a new version and a new kit, and mails the firm. {describeChanges(review)}
            </Text>
            {blocking.length > 0 && (
              <FindingList
                findings={blocking}
                renderReason={(finding) => (
                  <Textarea
                    label="Reason for publishing it anyway"
                    description="Kept on record, and shown to the firm’s compliance officer."
                    required
                    rows={2}
                    maxLength={REASON_LENGTH}
                    value={reasonFor(finding)}
                    onChange={(event) => setReasons({ ...reasons, [keyOf(finding)]: event.target.value })}
                  />
                )}
              />
            )}
            <Textarea
              label="Note to the firm (optional)"
              rows={4}
              maxLength={COMMENT_LENGTH}
              value={comments}
              onChange={(event) => setComments(event.target.value)}
            />
            <FormFooter label="Publish" mutation={mutation} disabled={!isReady} onCancel={onClose} />
          </Form>
        )}
      </QueryState>
    </CardModal>
  );
}
