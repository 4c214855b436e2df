import { SOCIAL_NETWORKS, socialUrl, type Entry } from '@brandwright/questionnaire';
import { SimpleGrid } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { LinkInput } from './link-input';

interface SocialFieldsProps {
  owner: 'firm' | 'person';
  socials: Entry[];
  autoFocus?: boolean;
  /** Leaves out the networks that a brand does not show. */
  printedOnly?: boolean;
  onChange: (socials: Entry[]) => void;
}

export function SocialFields({ owner, socials, autoFocus, printedOnly, onChange }: SocialFieldsProps): ReactElement {
  function write(key: string, value: string): void {
    const others = socials.filter((entry) => entry.key !== key);
    onChange(value ? [...others, { key, value }] : others);
  }

  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }}>
      {SOCIAL_NETWORKS.filter(({ generated }) => generated || !printedOnly).map((network, index) => (
        <LinkInput
          key={network.key}
          label={network.label}
          autoFocus={autoFocus && index === 0}
          placeholder="Link or @handle"
          description={network.generated ? undefined : 'Kept with your answers, but not shown in your brand.'}
          value={socials.find(({ key }) => key === network.key)?.value ?? ''}
          toUrl={(typed) => socialUrl(network, owner, typed)}
          onChange={(event) => write(network.key, event.currentTarget.value)}
        />
      ))}
    </SimpleGrid>
  );
}
