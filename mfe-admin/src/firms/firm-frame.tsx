import { useFirm } from '@brandwright/admin-ui';
import { ApiError } from '@brandwright/api-client';
import { useCan } from '@brandwright/auth';
import { PLANS, type Org } from '@brandwright/contracts';
import { Anchor, Button, EmptyState, formatDate, Link, Page, PageHeader, QueryState } from '@brandwright/ui';
import { BuildingsIcon } from '@phosphor-icons/react/Buildings';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { firmKind, firmPath } from './firm-facts';
import { PlanButton } from './plan-modal';

function FirmHeader({ firm }: { firm: Org }): ReactElement {
  const can = useCan();
  const parent = useFirm(firm.parent_id).data;
  const plan = firm.is_provider ? [] : [`${PLANS[firm.subscription.tier].name} plan`];
  return (
    <PageHeader
      title={firm.name}
      description={[firmKind(firm), ...plan, `Created ${formatDate(firm.created_at)}`].join(' · ')}
      actions={
        <>
          <Button variant="default" component={Link} to={`/admin/audit?firm=${firm.id}`}>
            Activity
          </Button>
          {can('setPlans') && !firm.is_provider && <PlanButton firm={firm} />}
        </>
      }
      eyebrow={
        <nav aria-label="Breadcrumb">
          <Anchor component={Link} to="/admin/firms" inherit>
            Firms
          </Anchor>
          {parent && (
            <>
              <span aria-hidden> / </span>
              <Anchor component={Link} to={firmPath(parent)} inherit>
                {parent.name}
              </Anchor>
            </>
          )}
        </nav>
      }
    />
  );
}

const notFound = (
  <EmptyState
    icon={<BuildingsIcon />}
    title="There is no such firm"
    message="The address may be incomplete."
    action={
      <Button component={Link} to="/admin/firms" variant="default">
        See All Firms
      </Button>
    }
  />
);

interface FirmFrameProps {
  firmId: string | undefined;
  children: (firm: Org) => ReactNode;
}

/** A page about one firm: its loading and failure states, then its heading above the content. */
export function FirmFrame({ firmId, children }: FirmFrameProps): ReactElement {
  const query = useFirm(firmId);
  if (query.error instanceof ApiError && [400, 404].includes(query.error.httpStatus)) return <Page>{notFound}</Page>;
  return (
    <Page>
      <QueryState query={query} loadingLabel="Loading the firm…" errorTitle="The firm could not be loaded">
        {(firm) => (
          // Keyed, or the lists of one firm would stay in view while those of the next load.
          <Fragment key={firm.id}>
            <FirmHeader firm={firm} />
            {children(firm)}
          </Fragment>
        )}
      </QueryState>
    </Page>
  );
}
