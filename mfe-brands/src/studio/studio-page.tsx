import { useBrandPath } from '@brandwright/auth';
import { BoardEditor, UNSAVED_COPY } from '@brandwright/board-editor';
import { MessagingEditor } from '@brandwright/copy-editor';
import {
  Button,
  EmptyState,
  leave,
  Link,
  Navigate,
  PageHeader,
  QueryState,
  useDisclosure,
  WorkScope,
} from '@brandwright/ui';
import { CheckIcon } from '@phosphor-icons/react/Check';
import { useId, useState, type ReactElement } from 'react';
import { BackLink } from '../brand/back-link';
import { SubmittedBrand, type BrandProps } from '../brand/submitted-brand';
import { PublishModal } from './publish-modal';
import { StudioDesk } from './studio-desk';
import classes from './studio.module.css';
import { UnsentNote } from './unsent-note';
import { useDraft } from './use-draft';

function Workbench({ brand, onOvertaken }: BrandProps & { onOvertaken: (note: string) => void }): ReactElement {
  const draft = useDraft(brand.id, brand.styleguide.style);
  const [isPublishing, publishing] = useDisclosure();
  const scope = useId();
  const publish = (): void => leave(publishing.open, { ...UNSAVED_COPY, scope });
  return (
    <QueryState query={draft.board} loadingLabel="Opening the draft…" errorTitle="We could not open the draft">
      {(board) => (
        <div className={classes.studio}>
          <StudioDesk brand={brand} review={draft.review} onPublish={publish} />
          <WorkScope id={scope}>
            <BoardEditor
              expert
              board={board}
              onChange={draft.replace}
              comments={brand.feedback}
              renderMessaging={(current, onChange) => <MessagingEditor board={current} onChange={onChange} />}
            />
          </WorkScope>
          <PublishModal
            brandId={brand.id}
            board={board}
            draft={draft}
            opened={isPublishing}
            onClose={publishing.close}
            onOvertaken={onOvertaken}
          />
        </div>
      )}
    </QueryState>
  );
}

function Studio({ brand }: BrandProps): ReactElement {
  const path = useBrandPath()(`/brands/${brand.id}`);
  const [unsent, setUnsent] = useState('');
  if (!brand.acts.includes('editBoard')) return <Navigate to={path} replace />;
  const isOpen = brand.acts.includes('publish');
  return (
    <>
      <PageHeader
        title={brand.name}
        eyebrow={<BackLink to="/review" label="Brands to Review" />}
        description={
          isOpen && `Studio, round ${brand.revision_status?.cycle}. Edits are saved as a draft until you publish.`
        }
        actions={
          <Button component={Link} to={path} variant="default">
            View Brand
          </Button>
        }
      />
      {unsent && <UnsentNote brand={brand} note={unsent} />}
      {isOpen ? (
        <Workbench brand={brand} onOvertaken={setUnsent} />
      ) : (
        <EmptyState
          icon={<CheckIcon />}
          title="This brand has been delivered"
          message="It returns to the studio when changes are requested on its page."
        />
      )}
    </>
  );
}

export function StudioPage(): ReactElement {
  return <SubmittedBrand view={Studio} width="wide" />;
}
