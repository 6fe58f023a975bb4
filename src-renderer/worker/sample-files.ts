import { textFile, type NamedFile } from '@shared/formats/file';

const texts = import.meta.glob<string>('../../fixtures/sample-study/**/*.{csv,json,txt}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const sampleFiles: NamedFile[] = Object.entries(texts).map(([path, text]) =>
  textFile(path.replace(/^.*\/sample-study\//, ''), text),
);
