import { useCall } from '@brandwright/api-client';
import { Card, QueryState, Radio, Stack, Title } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import classes from './mail.module.css';
import { MessageView } from './message-view';

const toLabel = (template: string): string =>
  template.replaceAll(/[-_]/g, ' ').replace(/^./, (first) => first.toUpperCase());

/** Each kind of message, written for a fictional firm. */
export function Templates(): ReactElement {
  const query = useCall('GET /v1/mail-samples', {});
  const [chosen, setChosen] = useState('');
  return (
    <QueryState query={query} errorTitle="The templates could not be loaded">
      {(samples) => {
        const sample = samples.find(({ url }) => url === chosen) ?? samples[0];
        return (
          <div className={classes.samples}>
            <Radio.Group label="Template" value={sample?.url} onChange={setChosen}>
              <Stack gap="sm" mt="sm">
                {samples.map(({ url, template }) => (
                  <Radio key={url} value={url} label={toLabel(template)} />
                ))}
              </Stack>
            </Radio.Group>
            {sample && (
              <Card>
                <Title order={2} size="h4" mb="xs">
                  {sample.subject}
                </Title>
                <MessageView url={sample.url} text={sample.text} />
              </Card>
            )}
          </div>
        );
      }}
    </QueryState>
  );
}
