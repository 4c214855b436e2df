export { personForms } from './forms';
export { readPerson } from './reading/read-person';
export { writeBios } from './writing/write-bios';
export { fullName, postAt } from './writing/opening';
