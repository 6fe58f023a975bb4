export { readTable } from '@shared/formats/table/read-table';
export { writeCsv, writeXlsx } from '@shared/formats/table/write-table';
