export { streamZip, zipSize, type StreamedEntry, type ZipEntry } from './zip';
