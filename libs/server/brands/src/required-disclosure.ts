const holds = (text: string, part: string): boolean => text.replace(/\s+/g, ' ').includes(part.replace(/\s+/g, ' '));

/** A firm's own disclosure and then the one that its home office requires, unless the firm has typed that too. */
export function withRequiredDisclosure(own: string, required: string): string {
  return holds(own, required) ? own : [own, required].filter(Boolean).join('\n\n');
}
