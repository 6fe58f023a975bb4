declare module 'pdfjs-dist/legacy/build/pdf.worker.mjs';

/** The bundler turns the file into a data URL. */
declare module '*.bcmap?url&inline' {
  const dataUrl: string;
  export default dataUrl;
}
