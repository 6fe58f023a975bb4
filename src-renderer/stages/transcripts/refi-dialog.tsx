import type { NamedFile } from '@shared/formats/file';
import { importRefi, type RefiReceipt } from '@shared/formats/refi/import';
import type { OffsetReading } from '@shared/formats/refi/offsets';
import type { RefiProject } from '@shared/formats/refi/project';
import { resultWords } from '@shared/messages/agreement/agreement-stage';
import { common } from '@shared/messages/common';
import { listOf } from '@shared/messages/message';
import { NO_VALUE } from '@shared/messages/numbers';
import { offsetReadingNames } from '@shared/messages/agreement/refi';
import { coderWords, packWords } from '@shared/messages/agreement/teamwork';
import { attributeWords } from '@shared/messages/transcripts/attributes';
import { exchangeWords as words } from '@shared/messages/transcripts/exchange';
import { quoteOf } from '@shared/text/spans';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { inWorker, useComputed } from '../../state/computed';
import { optionsOf, Select } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { useT } from '../../ui/language';
import { Notes } from '../../ui/notice';
import { Facts, Section } from '../../ui/section';
import { ComputedView } from '../../workbench/computed-view';

const MOST_SAMPLES = 4;
const SAMPLE_END = 90;

function samplesOf({ transcripts }: RefiProject): string[] {
  return transcripts
    .filter(({ codings }) => codings.length > 0)
    .slice(0, MOST_SAMPLES)
    .map(({ text, codings }) => {
      const last = codings.reduce((latest, coding) => (coding.start > latest.start ? coding : latest));
      const quote = [...quoteOf(text, last)];
      if (quote.length > 2 * SAMPLE_END) quote.splice(SAMPLE_END, quote.length - 2 * SAMPLE_END, ' … ');
      return quote.join('');
    });
}

function Preview({
  project,
  onOffsets,
}: {
  project: RefiProject;
  onOffsets(reading: OffsetReading): void;
}): ReactNode {
  const t = useT();
  const { origin, transcripts, codes, coders, memos, attributes, offsets, notes } = project;
  const samples = samplesOf(project);
  const namesOf = (entries: readonly { name: string }[]): string => {
    const names = entries.map(({ name }) => name);
    return t(listOf(names, 10)) || NO_VALUE;
  };
  return (
    <>
      <Facts
        facts={[
          [words.origin, origin || NO_VALUE],
          [packWords.transcripts, transcripts.length],
          [words.codes, codes.filter(({ isNode }) => !isNode).length],
          [coderWords.segments, transcripts.reduce((total, { codings }) => total + codings.length, 0)],
          [words.memos, memos.length],
          [attributeWords.attributes, namesOf(attributes)],
          [resultWords.coders, namesOf(coders)],
        ]}
      />
      <Notes notes={notes} />
      {offsets && samples.length > 0 && (
        <>
          <Select
            label={words.positions}
            hint={words.positionsHint}
            options={optionsOf(offsetReadingNames)}
            value={offsets.reading}
            onChange={onOffsets}
          />
          <Section title={words.samples} minor>
            {samples.map((sample, index) => (
              <blockquote key={index} className="quote">
                {sample}
              </blockquote>
            ))}
          </Section>
        </>
      )}
    </>
  );
}

interface Props {
  file: NamedFile;
  onImported(receipt: RefiReceipt): void;
  onClose(): void;
}

export function RefiDialog({ file, onImported, onClose }: Props): ReactNode {
  const [offsets, setOffsets] = useState<OffsetReading>();
  const computed = useComputed(
    (control) => inWorker('transcripts', control).readRefi(file, { offsets }),
    [file, offsets],
  );
  const project = computed.value;
  const take = (): void => project && onImported(run(words.step, (edit) => importRefi(edit, project)));
  return (
    <Dialog
      title={words.importFile(file.name)}
      wide
      onClose={onClose}
      submit={{ label: common.import, isDisabled: !project, run: take }}
    >
      <ComputedView of={computed} keepPrevious>
        {(value) => <Preview project={value} onOffsets={setOffsets} />}
      </ComputedView>
    </Dialog>
  );
}
