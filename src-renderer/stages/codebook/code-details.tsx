import { findQuotes } from '@shared/analysis/codebook/quote-query';
import { quoteWords } from '@shared/messages/codebook/asking';
import { codeTreeWords } from '@shared/messages/codebook/code-tree';
import { codebookUndo, codebookWords as words, colourNames } from '@shared/messages/codebook/codebook';
import { memoWords } from '@shared/messages/transcripts/coding-view';
import { common } from '@shared/messages/common';
import { levelName } from '@shared/messages/terms';
import { currentCodes } from '@shared/study/codes';
import { shareCodes } from '@shared/study/agreement/align';
import { CODE_COLOURS, retireCode, rewordCode, type CodeWording } from '@shared/study/codebook/codebook';
import { segmentsOfCode } from '@shared/study/transcripts/segments';
import { placeCodes } from '@shared/study/framework/evidence-commands';
import type { Code } from '@shared/study/records/transcripts';
import { useMemo, useState, type ReactNode } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import { act, run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { FieldParts } from '../../ui/field';
import { useT } from '../../ui/language';
import { Section } from '../../ui/section';
import { hueColour } from '../../ui/swatch';
import { SavedField } from '../../ui/text-field';
import { useCodingRole } from '../../workbench/coding-role';
import { DetailsHeading } from '../../workbench/details-heading';
import { MemoList } from '../../workbench/memo-list';
import { NodeSelect } from '../../workbench/node-select';
import { toQuotes } from '../../workbench/passage-link';
import { QuoteList } from '../../workbench/quote-list';
import { StageLink } from '../../workbench/stage-link';
import { useCodeView } from './code-view';
import { GroupDialog } from './group-dialog';
import { SplitDialog } from './split-dialog';

const NOTES = [
  ['definition', common.definition],
  ['include', words.include],
  ['exclude', words.exclude],
] as const;

function WordingFields({ code }: { code: Code }): ReactNode {
  const t = useT();
  const nodes = useStudy((study) => study.nodes);
  const reword = (wording: Partial<CodeWording>, how: typeof act = run): void =>
    how(codebookUndo.reword, (edit) => rewordCode(edit, code.id, wording));
  return (
    <div className="stack tight">
      <SavedField label={common.name} value={code.name} onSave={(name) => reword({ name })} />
      {NOTES.map(([field, label]) => (
        <SavedField
          key={field}
          label={label}
          rows={field === 'definition' ? 2 : 1}
          value={code[field]}
          onSave={(text) => reword({ [field]: text })}
        />
      ))}
      {nodes.length > 0 && (
        <NodeSelect
          label={levelName.facet}
          nodes={nodes}
          levels={['facet']}
          none={code.discardReason === null ? words.unplaced : words.discarded}
          hint={code.discardReason ?? undefined}
          value={code.nodeId}
          onChange={(nodeId) => act(codebookUndo.place, (edit) => placeCodes(edit, [code.id], nodeId))}
        />
      )}
      <RadioGroup
        className="field"
        orientation="horizontal"
        value={String(code.colour % CODE_COLOURS)}
        onChange={(colour) => reword({ colour: Number(colour) }, act)}
      >
        <FieldParts label={words.colour}>
          <div className="row">
            {colourNames.map((name, colour) => (
              <Radio
                key={colour}
                value={String(colour)}
                aria-label={t(name)}
                className="colour-choice"
                style={{ background: hueColour(colour) }}
              />
            ))}
          </div>
        </FieldParts>
      </RadioGroup>
    </div>
  );
}

export function CodeDetails({ code, onClose }: { code: Code; onClose(): void }): ReactNode {
  const t = useT();
  const study = useStudy();
  const { layer, inPack } = useCodingRole();
  const { view, mayChange } = useCodeView();
  const [dialog, setDialog] = useState<'split' | 'group' | null>(null);
  const quotes = useMemo(() => findQuotes(study, { any: [code.id] }, view), [study, code.id, view]);
  const segments = useMemo(() => segmentsOfCode(study, code.id, layer), [study, code.id, layer]);
  return (
    <>
      <DetailsHeading name={code.name} onClose={onClose} />
      {mayChange(code) ? (
        <>
          <WordingFields code={code} />
          <div className="row">
            <Button
              compact
              label={words.split}
              isDisabled={segments.length < 2}
              onPress={() => setDialog('split')}
            />
            <Button compact label={codeTreeWords.group} onPress={() => setDialog('group')} />
            <Button
              compact
              label={words.retire}
              onPress={() => act(codebookUndo.retire, (edit) => retireCode(edit, code.id))}
            />
            {code.authorId && !inPack && (
              <Button
                compact
                label={words.share}
                onPress={() => act(codebookUndo.share, (edit) => shareCodes(edit, [code.id]))}
              />
            )}
          </div>
        </>
      ) : (
        NOTES.filter(([field]) => code[field] !== '').map(([field, label]) => (
          <Section key={field} minor title={label}>
            <p className="prose">{code[field]}</p>
          </Section>
        ))
      )}
      <Section
        minor
        title={words.quotes(quotes.length)}
        actions={quotes.length > 0 && <StageLink to={toQuotes({ any: [code.id] })} label={quoteWords.read} />}
      >
        {quotes.length === 0 ? (
          <p className="muted small">{t(words.noQuotes)}</p>
        ) : (
          <QuoteList first={5} segments={quotes} />
        )}
      </Section>
      <MemoList
        title={memoWords.memos}
        shows={(target) => target.kind === 'code' && currentCodes(study.codes).get(target.codeId) === code}
        target={{ kind: 'code', codeId: code.id }}
      />
      {dialog === 'split' && <SplitDialog code={code} segments={segments} onClose={() => setDialog(null)} />}
      {dialog === 'group' && <GroupDialog codes={[code]} onClose={() => setDialog(null)} />}
    </>
  );
}
