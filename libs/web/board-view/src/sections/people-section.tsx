import {
  initialsOf,
  officesOf,
  printedName,
  printedPhones,
  type Person,
  type SocialLink,
} from '@brandwright/contracts';
import type { ReactElement } from 'react';
import type { BrandContent } from '../brand/brand-content';
import { Display, Eyebrow } from '../brand/brand-type';
import { networkName } from '../brand/contact-details';
import { Surface } from '../brand/surface';
import styles from './people-section.module.css';

function SocialLinks({ socials, owner }: { socials: SocialLink[]; owner: string }): ReactElement {
  return (
    <p className={styles.socials}>
      {socials.map(({ key, url }) => (
        <a key={key} href={url} target="_blank" rel="noreferrer" aria-label={`${owner} on ${networkName(key)}`}>
          {networkName(key)}
        </a>
      ))}
    </p>
  );
}

function Profile({ person, bio }: { person: Person; bio: string | undefined }): ReactElement {
  return (
    <li className={styles.profile}>
      <Surface ground="primary" className={styles.portrait} aria-hidden>
        {person.image ? <img src={person.image.url} alt="" /> : <Display>{initialsOf(person.name)}</Display>}
      </Surface>
      <div className={styles.details}>
        <Display className={styles.name}>{printedName(person)}</Display>
        <Eyebrow>{person.title}</Eyebrow>
        {bio && <p className={styles.bio}>{bio}</p>}
        <p className={styles.lines}>{[person.email, ...printedPhones(person)].filter(Boolean).join('\n')}</p>
        <SocialLinks socials={person.socials} owner={person.name} />
      </div>
    </li>
  );
}

/** The team, and where the firm is found. */
export function PeopleSection({ styleguide, messaging }: BrandContent): ReactElement {
  const { people, about, socials } = styleguide;
  const [main, ...branches] = officesOf(styleguide);
  const places = [[main.name, main.address], ...branches.map(({ name, address, phone }) => [name, address, phone])];
  return (
    <Surface ground="white">
      {people.length > 0 && (
        <ul className={styles.people}>
          {people.map((person) => (
            <Profile
              key={person.id}
              person={person}
              bio={messaging.copy.bios.find((bio) => bio.person_id === person.id)?.short}
            />
          ))}
        </ul>
      )}
      <Surface ground="paper" className={styles.firm}>
        <Display className={styles.name}>{about.firm_name}</Display>
        <address className={styles.lines}>
          {places.map((lines) => lines.filter(Boolean).join('\n')).join('\n\n')}
        </address>
        <div className={styles.details}>
          <p>{about.phone}</p>
          {about.websiteUrl && (
            <a href={about.websiteUrl} target="_blank" rel="noreferrer">
              {about.website}
            </a>
          )}
          <SocialLinks socials={socials} owner={about.firm_name} />
        </div>
      </Surface>
    </Surface>
  );
}
