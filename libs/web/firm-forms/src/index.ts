export { type AnswerProps } from './answer-props';
export { typedCorrections } from './facts/corrections';
export { FactSheetView } from './facts/fact-sheet';
export { default as factStyles } from './facts/facts.module.css';
export { countOf } from './facts/fold';
export { type Reading } from './facts/rows';
export { AnswerSuggestions } from './fields/answer-suggestions';
export { LinkInput } from './fields/link-input';
export { ScriptNote } from './fields/script-note';
export { SocialFields } from './fields/social-fields';
export { FirmFields, LinkFields } from './firm/firm-fields';
export { BioButton, BioWriter } from './people/bio-writer';
export { PersonForm, type AfterSave } from './people/person-form';
export { PersonList } from './people/person-list';
export {
  addressTaken,
  findMember,
  newcomer,
  NOBODY,
  replaceBio,
  sameAddress,
  toFormPerson,
  toRoster,
  withPerson,
  type FormPerson,
  type RosterRow,
} from './people/roster';
export { ImageUpload } from './uploads/image-upload';
export { LogoFault, LogoOptions } from './uploads/logo-options';
export { useFileDrop } from './uploads/use-file-drop';
