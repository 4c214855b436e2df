import { useCall } from '@brandwright/api-client';
import { FactSheetView, typedCorrections, type AnswerProps } from '@brandwright/firm-forms';
import { Button, QueryState, Text, useDebouncedValue, useDisclosure } from '@brandwright/ui';
import { useMemo, useState, type ReactElement } from 'react';
import { Panel } from '../components/panel';
import { Problem } from '../components/problem';
import type { SentDetails } from './use-details-draft';

const PAUSE_MILLISECONDS = 500;

interface FactsProps extends AnswerProps {
  brandId: string;
  change: SentDetails;
}

function Facts({ change, ...props }: FactsProps): ReactElement {
  const { brandId, answers } = props;
  const typed = useMemo(() => ({ body: change, corrections: typedCorrections(answers) }), [change, answers]);
  const [{ body, corrections }] = useDebouncedValue(typed, PAUSE_MILLISECONDS);
  const query = useCall('POST /v1/brands/:brandId/details/facts', { params: { brandId }, body }, { gcTime: 0 });
  const fresh = useMemo(() => query.data && { sheet: query.data, corrections }, [query.data, corrections]);
  // The last that arrived, so that the fields stay while the next is read.
  const [last, setLast] = useState(fresh);
  if (fresh && fresh !== last) setLast(fresh);
  return (
    <>
      {last && <Problem error={query.error} />}
      <QueryState
        query={{ ...query, data: fresh ?? last }}
        loadingLabel="Reading your facts…"
        errorTitle="We could not read your facts"
      >
        {(reading) => <FactSheetView {...props} reading={reading} />}
      </QueryState>
    </>
  );
}

export function FactsPanel(props: FactsProps): ReactElement {
  const [isOpen, { open }] = useDisclosure();
  const opener = (
    <Button variant="default" onClick={open}>
      Check My Facts
    </Button>
  );
  return (
    <Panel title="Facts in your copy" aside={!isOpen && opener}>
      <Text size="sm" c="dimmed">
        Whom you serve, how you are paid, and each person’s background. Only the passages that rest on a fact change
        with it.
      </Text>
      {isOpen && <Facts {...props} />}
    </Panel>
  );
}
