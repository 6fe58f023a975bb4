import { textFile } from '@shared/formats/file';
import { readStudyFolder } from '@shared/formats/folder/study-folder';
import { Refusal } from '@shared/messages/refusal';
import { fixedContext } from '@shared/study/context';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listFolder } from '../../../src-main/cli/input';
import { fixture } from '../../support/paths';

// The sample holds a table for every reader of a study folder. The long ones that nothing refers to are cut short.
const sample = listFolder(fixture('sample-study')).map(({ path, read }) => {
  const lines = new TextDecoder().decode(read().bytes).split('\n');
  const kept = /^(responses|scores|segments)/.test(path) ? lines.slice(0, 20) : lines;
  return { path, lines: path === 'comparisons.csv' ? kept.slice(0, 7) : kept };
});

function readWith(files: typeof sample) {
  const listed = files.map(({ path, lines }) => ({ path, read: () => textFile(path, lines.join('\n')) }));
  return readStudyFolder(listed, { name: 'Fuzz' }, fixedContext());
}

const slip = fc.record({
  line: fc.oneof(fc.constant(0), fc.nat()),
  cell: fc.nat(),
  text: fc.oneof(
    fc.constantFrom('', 'NA', '0', '-1', '1e99', '2.5', '__proto__', 'Total', 'A > B', '"x": null', '"'),
    fc.string(),
  ),
});

test('the shortened sample is sound, so that a slip is met wherever it is', async () => {
  expect((await readWith(sample)).study.items).not.toHaveLength(0);
});

test.each(sample.map(({ path }) => path).filter((path) => !path.startsWith('transcripts/')))(
  'a slip in %s ends in a study or a refusal',
  async (slipped) => {
    const property = fc.asyncProperty(slip, async ({ line, cell, text }) => {
      const files = sample.map(({ path, lines }) => {
        const cells = (lines[line % lines.length] ?? '').split(',');
        const altered = cells.with(cell % cells.length, text).join(',');
        return { path, lines: path === slipped ? lines.with(line % lines.length, altered) : lines };
      });
      await readWith(files).catch((error: unknown) => expect(error).toBeInstanceOf(Refusal));
    });
    await fc.assert(property, { numRuns: 6 });
  },
);
