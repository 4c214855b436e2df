/** Parameters that only say where a visitor came from. */
const TRACKING =
  /^(?:(?:utm|mtm|pk|hsa|mc|gad)_\w+|\w*clid|[gw]braid|_ga|_gl|_hs(?:enc|mi)|__hs\w+|mkt_tok|srsltid|igsh(?:id)?|mibextid|li_fat_id)$/i;

/** The same, under names that another site may need. */
const OWN_TRACKING: [host: RegExp, names: RegExp][] = [
  [/(?:^|[/.])linkedin\.com\//i, /^(?:trk\w*|trackingId|lipi|rcm|originalSubdomain|original_referer)$/],
  [/(?:^|[/.])(?:x|twitter)\.com\//i, /^(?:s|t|ref_src|ref_url)$/],
  [/(?:^|[/.])facebook\.com\//i, /^(?:ref|fref|rdid|share_url|sfnsn|_rdr|__\w+__.*)$/],
  [/(?:^|[/.])(?:youtube\.com|youtu\.be)\//i, /^(?:si|feature)$/],
];

/** An address without its tracking codes. The rest of its query stays as it was typed, since some pages need it. */
export function withoutTracking(address: string): string {
  return address.replace(/^([^?#]*)\?([^#]*)/, (_, page: string, query: string) => {
    const own = OWN_TRACKING.find(([host]) => host.test(page))?.[1];
    const kept = query.split(/&(?:amp;)?/).filter((parameter) => {
      const [name = ''] = parameter.split('=');
      return parameter && !TRACKING.test(name) && !own?.test(name);
    });
    return kept.length > 0 ? `${page}?${kept.join('&')}` : page;
  });
}
