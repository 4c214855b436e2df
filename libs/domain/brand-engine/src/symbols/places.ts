import type { Setting } from './symbol-family';

/** What each state is known for. A state may be in several lists. */
const STATES: Partial<Record<Setting, string>> = {
  mountains: 'AK CA CO ID MT NC NH NM NV OR TN UT VA VT WA WV WY',
  coast: 'AK CA CT DE FL HI LA MA MD ME NJ PR RI SC WA',
  lakes: 'LA MI MN NY WI',
  woods: 'AL AR CT GA ME MI MN MO MS NC NH NY OH OR PA SC VA VT WV',
  farmland: 'AL AR IA IL IN KS KY MO MS MT ND NE OH OK PA SD TN TX WI',
  desert: 'AZ NM NV UT',
  city: 'DC',
};
/** A city's name before a state, and so not a street's. */
const CITIES =
  /\b(?:New York|Brooklyn|Chicago|Boston|San Francisco|Los Angeles|Seattle|Dallas|Houston|Atlanta|Philadelphia|Miami|Minneapolis|Charlotte),? [A-Z]{2}\b/;

/** The kinds of country around an American address. Any other has none. */
export function settingsAt(address: string): Setting[] {
  const state = [...address.matchAll(/,\s*([A-Z]{2})\b|\b([A-Z]{2})\s+\d{5}/g)].at(-1)?.slice(1).join('');
  const regions = (Object.keys(STATES) as Setting[]).filter((setting) => state && STATES[setting]?.includes(state));
  return CITIES.test(address) ? ['city', ...regions.filter((setting) => setting !== 'farmland')] : regions;
}
