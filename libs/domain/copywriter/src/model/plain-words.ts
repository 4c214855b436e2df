const words = (text: string): string[] => text.trim().split(/\s+/);

/** Words that only hold a sentence together. */
export const JOINING_WORDS = words(`
  am being having done doing myself ourselves yourself yours ours him here too very now today again across along around
  between during since until toward towards within over out off both such own same other whose whom may might must can’t
  let like yet still whatever wherever whenever however although though rather instead well
`);

/** Words in which a bio can be told, and which add nothing to what is known of a person. */
export const PLAIN_IN_A_BIO = words(`
  work serve hold earn spend enjoy bring join career role firm time outside office away earlier previously formerly
  former once currently
`);

/**
 * Words that are true of any advisory firm, or that say nothing that could be false. A service, a kind of client, a
 * fee, a place, a habit and a virtue are not among them.
 */
export const PLAIN_OF_A_FIRM = words(`
  advice advise advisory guidance guide plan financial finance money firm practice client people person someone
  help work serve support offer provide give bring focus include cover handle address center base locate
  question answer ask talk conversation tell say hear listen discuss call reach touch meet welcome hello invite
  start begin come go move turn take put keep find look see think know understand learn sort figure explore consider
  make build shape create mean matter want need hope aim believe value care feel face choose decide use fit
  sense clear clarity decision choice option goal life future mind step next way path approach thing part place point
  time ahead forward together ready important good right real mission vision purpose reason exist once former formerly
`);
