export { choosePages } from './choose-pages';
export { readPdf, readWord } from './formats/files';
export { readText } from './formats/text';
export { readWebPage, type FetchedPage } from './formats/web-page';
export { UnreadableSource, type Page } from './page';
export type { SiteLogo } from './readers/look';
export { suggestAnswers } from './suggest-answers';
