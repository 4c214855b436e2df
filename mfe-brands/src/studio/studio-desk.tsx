import { useCall } from '@brandwright/api-client';
import type { Brand } from '@brandwright/contracts';
import { Button, QueryState, Tabs, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { FindingList } from '../compliance/finding-list';
import { ChangeList } from '../history/change-list';
import { FirmAnswers } from './firm-answers';
import { FirmComments } from './firm-comments';
import classes from './studio.module.css';
import type { Draft } from './use-draft';

const counted = (label: string, items: unknown[] = []): string =>
  items.length > 0 ? `${label} (${items.length})` : label;

interface StudioDeskProps {
  brand: Brand;
  review: Draft['review'];
  onPublish: () => void;
}

/** What an expert keeps in view while editing: the firm's words, and the state of the draft. */
export function StudioDesk({ brand, review, onPublish }: StudioDeskProps): ReactElement {
  const rounds = useCall('GET /v1/brands/:brandId/rounds', { params: { brandId: brand.id } });
  const blocking = review.data?.findings.filter(({ severity }) => severity === 'block').length;
  return (
    <aside className={classes.desk} aria-label="Review notes">
      <Tabs defaultValue="comments" classNames={{ root: classes.tabs, tab: classes.tab, panel: classes.notes }}>
        <Tabs.List grow>
          <Tabs.Tab value="comments">Comments</Tabs.Tab>
          <Tabs.Tab value="answers">Answers</Tabs.Tab>
          <Tabs.Tab value="findings">{counted('Findings', review.data?.findings)}</Tabs.Tab>
          <Tabs.Tab value="changes">{counted('Changes', review.data?.changes)}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="comments" tabIndex={0}>
          <QueryState query={rounds}>{(data) => <FirmComments rounds={data} />}</QueryState>
        </Tabs.Panel>
        <Tabs.Panel value="answers" tabIndex={0}>
          <FirmAnswers surveyAnswers={brand.survey_answers} />
        </Tabs.Panel>
        <Tabs.Panel value="findings" tabIndex={0}>
          <QueryState query={review}>{({ findings }) => <FindingList findings={findings} />}</QueryState>
        </Tabs.Panel>
        <Tabs.Panel value="changes" tabIndex={0}>
          <QueryState query={review}>
            {({ changes }) =>
              changes.length > 0 ? (
                <ChangeList changes={changes} />
              ) : (
                <Text size="sm">The draft is still the version that the firm has.</Text>
              )
            }
          </QueryState>
        </Tabs.Panel>
      </Tabs>
      <div className={classes.footer}>
        <Text role="status" size="sm" c={blocking ? 'var(--bw-danger)' : 'dimmed'}>
          {blocking === undefined ? '' : `${blocking || 'No'} blocking ${blocking === 1 ? 'finding' : 'findings'}`}
        </Text>
        <Button onClick={onPublish}>Publish…</Button>
      </div>
    </aside>
  );
}
