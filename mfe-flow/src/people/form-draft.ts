import { NOBODY, type FormPerson } from '@brandwright/firm-forms';
import { readPeople, type PersonAnswer } from '@brandwright/questionnaire';

/** A person form that has changes. */
export interface FormDraft {
  /** Null for someone who is not in the brand yet. */
  before: PersonAnswer | null;
  person: FormPerson;
  /** The member whose account this is. */
  memberId?: string;
  /** Someone new who is not to be invited. */
  withoutAccount?: boolean;
}

export interface FormDrafts {
  read(): FormDraft | null;
  write(draft: FormDraft | null): void;
}

/** Keeps a half-filled form on this device, so that a reload or the browser's Back does not lose it. */
export function formDrafts(userId: string, brandId: string | null): FormDrafts {
  const key = `brandwright:person:${userId}:${brandId}`;
  return {
    read() {
      try {
        const draft = JSON.parse(localStorage.getItem(key) ?? 'null') as FormDraft | null;
        if (!draft) return null;
        // A stored draft may lack the id and the bio fields.
        const [before = null] = readPeople({ people: draft.before ? [draft.before] : [] });
        return { ...draft, before, person: { ...NOBODY, ...draft.person } };
      } catch {
        return null;
      }
    },
    write(draft) {
      try {
        if (draft && brandId) localStorage.setItem(key, JSON.stringify(draft));
        else localStorage.removeItem(key);
      } catch {
        // Storage can be full or switched off. The form still works.
      }
    },
  };
}
