interface OfBrand {
  brandId: string;
}

/** What each modal is opened with. A remote adds its own with `declare module '@brandwright/remote-sdk'`. */
export interface ModalTable {
  /** With `parentId`, the new firm is a client of that one. */
  newFirm: { parentId?: string };
  /** Edits the user `userId`, or invites someone into the firm `orgId`. */
  user: { userId: string; orgId?: string } | { userId?: undefined; orgId: string };
  /** Upgrade Your Plan. */
  upgrade: { orgId: string };
  assets: OfBrand;
  /** Send Compliance Email. */
  compliance: OfBrand;
  /** Launch Your Website. */
  website: OfBrand;
  websiteShare: OfBrand;
  websiteForm: OfBrand;
  /** Shout it From the Rooftops. */
  launch: OfBrand;
  /** Edit Team Members. */
  team: OfBrand;
  /** Your New Brand Awaits. */
  beta: OfBrand;
  /** Wait! Have you shared feedback on your style board? */
  finalize: OfBrand & { boardId: string };
  /** Some Feedback on your Prompt. */
  info: { feedback: string[] };
  text: { title: string; text: string };
}

export type ModalName = keyof ModalTable;

/** What a modal's component is given. */
export type ModalProps<Name extends ModalName> = ModalTable[Name] & { onClose: () => void };
