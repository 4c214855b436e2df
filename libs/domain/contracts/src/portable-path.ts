const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³])(?= *(?:\.|$))/i;

/** A path for a zip that unpacks on Windows too, which keeps names such as `aux` for devices, whatever their extension. */
export function portablePath(path: string): string {
  return path
    .split('/')
    .map((name) => name.replace(/[<>:"\\|?*\p{Cc}]|[. ]$/gu, '-').replace(DEVICE, '$1_'))
    .join('/');
}
