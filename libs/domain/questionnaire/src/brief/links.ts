import { cleanLine } from '@brandwright/contracts';
import type { SocialNetwork } from '../options/social-networks';
import { withoutTracking } from './tracking';

const LONGEST_ADDRESS = 2000;
const HANDLE = /^@?([\p{L}\p{N}_][\p{L}\p{N}._-]*)$/u;
const PROFILE_PATH = /^\/?((?:in|company)\/\S+)$/;
/** A handle may hold dots, but one like this is a site. */
const SITE = /^www\.|\.(com|net|org)$|^(fb\.me|lnkd\.in|youtu\.be)$/i;
const NO_PROFILE = /^(none|na|no|tbd)$/i;
/** Where a network's profiles begin, with none named. */
const NO_PATH = /^\/(in|company|@)?\/?$/;

function bareAddress(typed: string): string {
  return withoutTracking(cleanLine(typed).replace(/^(https?:)?\/\//i, ''));
}

/** The https link for a web address typed with or without its scheme, or null when the text is no web address. */
export function websiteUrl(typed: string): string | null {
  const address = bareAddress(typed);
  const candidate = `https://${address}`;
  if (address.length > LONGEST_ADDRESS || /\s/.test(address) || !URL.canParse(candidate)) return null;
  const url = new URL(candidate);
  // An email address parses as a user name at a host.
  return !url.username && !url.password && /^([a-z\d-]+\.)+[a-z][a-z\d-]+$/.test(url.hostname) ? url.href : null;
}

/** A web address as it is printed: without scheme, tracking or closing slash. */
export function printedWebsite(typed: string): string {
  return websiteUrl(typed) ? bareAddress(typed).replace(/^([^?#]*)\/(index\.\w{3,4})?$/i, '$1') : '';
}

/** The https link for a profile typed as a handle, a path or an address, or null when it names no profile. */
export function socialUrl(network: SocialNetwork, owner: 'firm' | 'person', typed: string): string | null {
  const text = withoutTracking(cleanLine(typed));
  const base = network.profiles[owner];
  const handle = HANDLE.exec(text)?.[1];
  if (handle) return SITE.test(handle) || NO_PROFILE.test(text) ? null : websiteUrl(base + handle);
  const path = PROFILE_PATH.exec(text)?.[1];
  const url = websiteUrl(path ? `${new URL(base).origin}/${path}` : text);
  return url && !NO_PATH.test(new URL(url).pathname) ? url : null;
}
