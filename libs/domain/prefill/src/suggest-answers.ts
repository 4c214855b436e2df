import { OPERATING_MODELS, type PrefillSuggestion } from '@brandwright/contracts';
import { outline, suggest } from './outline';
import type { Page } from './page';
import { readServices, readValues } from './readers/choices';
import { readContact } from './readers/contact';
import { readFirmName } from './readers/firm-name';
import { readLinks } from './readers/links';
import { readLook, type SiteLogo } from './readers/look';
import { readAliases, withOwnName } from './readers/passages';
import { readProfiles } from './readers/people';
import { readProse } from './readers/prose';
import { readDisclosure, readOperatingModel } from './readers/registration';

/** The answers that one source gives: a text, a file, or the pages of a site with its home page first. */
export function suggestAnswers({ pages, logo }: { pages: Page[]; logo?: SiteLogo }): PrefillSuggestion[] {
  const lines = outline(pages);
  const named = readFirmName(lines, pages);
  const name = named?.name ?? '';
  const profiles = readProfiles(lines, name);
  const personal = new Set(profiles.flatMap((profile) => profile.lines));
  const ofFirm = lines.filter((line) => !personal.has(line));
  const registration = readOperatingModel(lines);
  // Until it is known how the firm is registered, its words are held to both sets of rules.
  const operatingModel = OPERATING_MODELS.find((model) => model === registration[0]?.value) ?? 'hybrid';
  const firm = { name, operatingModel, aliases: readAliases(lines, name) };
  return [
    ...(named ? [suggest('about.firm_name', name, named.from)] : []),
    ...readContact(ofFirm),
    ...profiles.map(({ person, from }) =>
      suggest('about.people', { ...person, bio: withOwnName(person.bio, firm) }, ...from),
    ),
    ...readServices(ofFirm),
    ...readValues(ofFirm),
    ...registration,
    ...readDisclosure(lines),
    ...readLinks(ofFirm),
    ...readProse(ofFirm, profiles, firm),
    ...readLook(lines, pages[0]?.head?.colors ?? [], logo),
  ];
}
