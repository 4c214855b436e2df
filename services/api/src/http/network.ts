import ipaddr from 'ipaddr.js';

/** The place that a request comes from. In IPv6 one line has a whole /64, and its machines change address at will. */
export function networkOf(ip: string): string {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address
    .toByteArray()
    .slice(0, address.kind() === 'ipv6' ? 8 : 4)
    .join('.');
}
