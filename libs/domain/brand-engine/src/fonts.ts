export { fallbackFor, toPrintable } from './type/coverage';
export { cutFallbackFaces, cutFontBlock, type FallbackFace } from './type/fallback-fonts';
export { fontLicensePath, fontPath } from './type/font-files';
