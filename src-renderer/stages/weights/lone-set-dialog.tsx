import type { AhpResult } from '@shared/analysis/weights/ahp';
import { memberTable } from '@shared/analysis/weights/tables';
import { proposeAll } from '@shared/formats/table/reading';
import { proposeComparisons } from '@shared/formats/weights/entries';
import { itemsInHeadings, type SurveyOptions } from '@shared/formats/weights/lone-survey';
import { isLoneSurvey, readComparisons } from '@shared/formats/weights/read-comparisons';
import { listOf, type Message } from '@shared/messages/message';
import { methodInWords, weightTableWords } from '@shared/messages/weights/weighting';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import { SURVEY_SETTINGS } from '@shared/settings/weights';
import type { Comparisons } from '@shared/study/weights/judgments';
import { weightSettingsOf } from '@shared/study/weights/settings';
import { Download } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { inWorker, useComputed } from '../../state/computed';
import { saveTable } from '../../state/files';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { useT } from '../../ui/language';
import { Notes } from '../../ui/notice';
import { Facts } from '../../ui/section';
import { SettingField } from '../../ui/setting-field';
import { ComputedView } from '../../workbench/computed-view';
import { TableImportDialog } from '../../workbench/table-import';
import { MethodFields } from './method-dialog';
import { SetResults } from './set-results';

const TEMPLATE = [
  ['', 'A', 'B', 'C'],
  ['A', 1, 3, 5],
  ['B', null, 1, 2],
  ['C', null, null, 1],
];

interface Loaded {
  name: string;
  comparisons: Comparisons & { notes: Message[] };
}

function Results({ name, comparisons, onClose }: Loaded & { onClose(): void }): ReactNode {
  const t = useT();
  const [settings, setSettings] = useState(weightSettingsOf(useStudy()));
  const computed = useComputed(
    (control) => inWorker('weights', control).analyseComparisons(comparisons, settings),
    [comparisons, settings],
  );
  const save = (result: AhpResult): void =>
    saveTable(memberTable(result, result.intervals, settings), t(words.weight));
  const { value } = computed;
  return (
    <Dialog
      wide
      isFinished
      title={name}
      onClose={onClose}
      extra={
        value && (
          <Button variant="quiet" icon={Download} label={words.saveResults} onPress={() => save(value)} />
        )
      }
    >
      <details>
        <summary>{t(methodInWords(settings))}</summary>
        <div className="row fields">
          <MethodFields settings={settings} onChange={setSettings} />
        </div>
      </details>
      <ComputedView of={computed} keepPrevious>
        {(result) => (
          <>
            <SetResults
              set={{ ...result, parent: name }}
              settings={result.settings}
              intervals={result.intervals}
            />
            <Notes notes={[...comparisons.notes, ...result.notes]} />
          </>
        )}
      </ComputedView>
    </Dialog>
  );
}

/** What the `ahp` command does: one set of items from a table, analysed and not stored. */
export function LoneSetDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const chosen = useRef<Loaded>(null);
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  const [survey, setSurvey] = useState<SurveyOptions>({});
  if (loaded) return <Results {...loaded} onClose={onClose} />;
  const { items, firstPair, ...coding } = SURVEY_SETTINGS;
  const fieldsFor = (settings: Partial<typeof SURVEY_SETTINGS>): ReactNode => (
    <div className="row fields bottom">
      {Object.values(settings).map((setting) => (
        <SettingField key={setting.key} setting={setting} values={survey} onChange={setSurvey} />
      ))}
    </div>
  );
  return (
    <TableImportDialog
      title={words.lone}
      layout={words.loneLayout}
      template={{ name: words.templateName, rows: TEMPLATE }}
      inputs={[survey]}
      propose={(table, choices) =>
        (isLoneSurvey(table, survey) ? proposeAll : proposeComparisons)(table, choices)
      }
      controls={(table) =>
        isLoneSurvey(table, survey) && (
          <>
            {itemsInHeadings(table.header).length === 0 && <p>{t(words.loneCoded)}</p>}
            {fieldsFor({ items, firstPair })}
            {fieldsFor(coding)}
          </>
        )
      }
      onOtherFile={() => setSurvey({})}
      interpret={(table, choices) => readComparisons(table, { ...choices, ...survey })}
      preview={(read) => (
        <Facts
          facts={[
            [words.size, t(listOf(read.items))],
            [weightTableWords.experts, read.experts.length],
          ]}
        />
      )}
      onImport={(comparisons, { name }) => (chosen.current = { name, comparisons })}
      onClose={() => (chosen.current ? setLoaded(chosen.current) : onClose())}
    />
  );
}
