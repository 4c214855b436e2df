export { columnsNamed, readRows, type TableRow } from './columns';
export { readText } from './read-text';
export { isWorkbook, UnreadableTable, type Headings, type Table } from './table';
export { writeTable } from './write-table';
