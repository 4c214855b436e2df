/** What nodemailer adds to an error. */
interface SmtpError {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

// Extended codes (RFC 3463) for no such mailbox or domain, a closed mailbox, and too large a message.
const ABOUT_THE_MESSAGE = /^5\d\d[ -]#?5\.(1\.([1236]|10)|2\.[13]|3\.4)\b/;
// A sender's address, a daily limit, and a missing sign-in.
const ABOUT_US = /^(530|5\d\d[ -]#?5\.(1\.([78]|90)|4\.5|7\.(8|57|60)))\b/;
// Many servers give these a general code, or none, and report a refused sender only once they know the recipient.
const ABOUT_US_IN_WORDS =
  /sender|send ?as|\bfrom.? (address|header|domain|field)|relay|authenticat|authori[sz]|verified|client host|quota|limit|too many|per (day|hour)|try again/i;

/**
 * Whether this message or its recipient is at fault, so that another try is useless. Anything else, such as a refused
 * sender, a failed sign-in or a daily quota, is the state of the server, and can pass.
 */
export function isFinalRefusal(error: unknown): boolean {
  const { code, command, response = '', responseCode } = error as SmtpError;
  // Nodemailer itself holds back a message above the size that the server announces.
  if (responseCode === undefined) return code === 'EMESSAGE';
  if (responseCode < 500 || (command !== 'RCPT TO' && command !== 'DATA')) return false;
  const words = response.replaceAll(/\S+@\S+/g, '');
  if (/sender address/i.test(words)) return false;
  if (ABOUT_THE_MESSAGE.test(response)) return true;
  return !ABOUT_US.test(response) && !ABOUT_US_IN_WORDS.test(words);
}
