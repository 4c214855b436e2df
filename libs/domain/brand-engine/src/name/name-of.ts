import type { Brief } from '@brandwright/contracts';
import { DesignError } from '../design-error';
import { polished } from '../type/polished';
import { requireDrawable } from '../type/require-printable';
import { splitName, type NameParts } from './split-name';

/** The name as the logo sets it: the firm's own split if it gave one, else ours. */
export function nameOf({ about, nameParts }: Brief): NameParts {
  const core = polished(nameParts?.core ?? '');
  const name = core ? { core, descriptor: polished(nameParts?.descriptor ?? '') } : splitName(about.firm_name);
  if (!name.core) throw new DesignError('Please enter your firm’s name, so that we can design its logo.');
  if (!/[\p{L}\p{N}]/u.test(name.core + name.descriptor)) {
    throw new DesignError('Your firm’s name needs at least one letter or digit, so that we can design its logo.');
  }
  requireDrawable(`${name.core} ${name.descriptor}`);
  return name;
}
