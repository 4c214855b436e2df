/**
 * An address without what mail servers commonly ignore: a tag after a plus, and at Gmail the dots. Not every server
 * does, so this may count against someone, as their own address, and must never grant them anything.
 */
export function mailboxOf(address: string): string {
  const [local = '', domain = ''] = address.trim().toLowerCase().split('@');
  const name = local.replace(/\+.*/, '');
  return ['gmail.com', 'googlemail.com'].includes(domain)
    ? `${name.replaceAll('.', '')}@gmail.com`
    : `${name}@${domain}`;
}
