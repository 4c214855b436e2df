/** Whether two addresses are on one site, with or without "www". */
export function isSameSite(first: string, second: string): boolean {
  const [one, other] = [first, second].map((address) => URL.parse(address)?.host.replace(/^www\./, ''));
  return Boolean(one) && one === other;
}
