import { hash, verify } from '@node-rs/argon2';

/** Argon2id. Normalised, because keyboards differ in how they encode an accent. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** Takes as long without a stored hash as with one, so the time does not tell whether an account exists. */
export async function passwordMatches(password: string, storedHash: string | null | undefined): Promise<boolean> {
  if (storedHash) return verify(storedHash, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
