import type { BrandContent } from '@brandwright/board-view';
import { listPassages } from '@brandwright/contracts';
import { Stack } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { CopyTextButton } from '../components/copy-text-button';
import { Panel } from '../components/panel';
import { groupBy } from './group-by';
import classes from './guide.module.css';

/** Every word that the brand says to clients. */
export function MessagingSheet({ styleguide, messaging }: BrandContent): ReactElement {
  const passages = [
    ...listPassages(messaging),
    { id: 'disclosure', label: 'Disclosure', text: styleguide.disclosure, group: 'Legal' },
  ].filter(({ text }) => text);
  return (
    <Stack gap="lg">
      {groupBy(passages, ({ group }) => group).map(([group, members]) => (
        <Panel key={group} title={group}>
          <dl className={classes.passages}>
            {members.map(({ id, label, text }) => (
              <div key={id}>
                <dt>{label}</dt>
                <dd>
                  <span>{text}</span>
                  <CopyTextButton label={label} text={text} />
                </dd>
              </div>
            ))}
          </dl>
        </Panel>
      ))}
    </Stack>
  );
}
