/** A link, with its address made absolute. */
export interface Link {
  text: string;
  url: string;
}

/** A paragraph, a heading or an item of a list. */
export interface Block {
  text: string;
  role: 'heading' | 'prose' | 'item';
  /** Of a heading. The lower it is, the more stands under it. */
  level?: number;
  /** The bold words with which a paragraph opens. */
  lead?: string;
  /** Set for what is not the page's own body. A `quote` is in somebody else's words. */
  zone?: 'menu' | 'footer' | 'quote';
  links: Link[];
}

/** A web page, or the whole of a text or a file. */
export interface Page {
  /** Empty unless it is from the web. */
  address: string;
  blocks: Block[];
  /** What a web page says of itself outside its text. */
  head?: { title: string; siteName: string; logo: string; colors: string[] };
}

/** Its message completes "field: …". */
export class UnreadableSource extends Error {
  override readonly name = 'UnreadableSource';
}
