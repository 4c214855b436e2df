const NETWORK_NAMES = new Map([
  ['linkedin', 'LinkedIn'],
  ['twitter', 'X'],
  ['facebook', 'Facebook'],
  ['instagram', 'Instagram'],
  ['youtube', 'YouTube'],
]);

/** What a social network calls itself. */
export function networkName(key: string): string {
  return NETWORK_NAMES.get(key) ?? key;
}
