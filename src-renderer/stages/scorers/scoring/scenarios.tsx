import { proposeScoringTable, readScenarios, scenarioRows } from '@shared/formats/scorers/scoring-tables';
import { common } from '@shared/messages/common';
import { refuse } from '@shared/messages/refusal';
import { scoringMessages } from '@shared/messages/scorers/scoring';
import { modelWords as words, scoringUndo } from '@shared/messages/scorers/scoring-screen';
import { PLAY_DEFAULTS, PLAY_SETTINGS } from '@shared/settings/scorers';
import type { Scenario } from '@shared/study/records/scorer-study';
import { addCases, putScenarios, type NewCase } from '@shared/study/scorers/cases';
import { playDialogue, playedName, turnRequest } from '@shared/study/scorers/conversing';
import { nameKey } from '@shared/text/names';
import { useState, type ReactNode } from 'react';
import { act, run } from '../../../state/commands';
import type { ModelTask } from '../../../state/model-runs';
import { useStudy } from '../../../state/session';
import { Button } from '../../../ui/button';
import { DataTable } from '../../../ui/data-table';
import { Dialog } from '../../../ui/dialog';
import { RowMenu } from '../../../ui/menu';
import { Section } from '../../../ui/section';
import { SettingField } from '../../../ui/setting-field';
import { TextField } from '../../../ui/text-field';
import { ModelRunDialog, type ModelChoice } from '../../../workbench/model-run-dialog';
import { TableImportDialog } from '../../../workbench/table-import';

type Draft = Omit<Scenario, 'id'> & { id?: string };

const BLANK: Draft = { name: '', agentBrief: '', partnerBrief: '', solution: '', group: '' };

function PlayDialog({ onClose }: { onClose(): void }): ReactNode {
  const { scenarios, cases } = useStudy();
  const [settings, setSettings] = useState({ ...PLAY_DEFAULTS, partnerModel: '' });
  function taskFor(choice: ModelChoice): ModelTask<Scenario, NewCase> {
    const players = { ...choice, turns: settings.turns, partnerModel: settings.partnerModel || choice.model };
    const names = new Set(cases.map(({ name }) => name));
    return {
      jobs: scenarios.filter((scenario) => !names.has(playedName(scenario, players))),
      mostRequests: players.turns,
      firstRequest: (scenario) => turnRequest(scenario, players, []),
      work: (scenario, ask) => playDialogue(scenario, players, ask, new Date().toISOString()),
      keep: (dialogues) => run(scoringUndo.keepDialogues, (edit) => addCases(edit, dialogues)),
    };
  }
  return (
    <ModelRunDialog title={words.play} sent={words.briefsSent} taskFor={taskFor} onClose={onClose}>
      <div className="row fields">
        {Object.values(PLAY_SETTINGS).map((setting) => (
          <SettingField key={setting.key} setting={setting} values={settings} onChange={setSettings} />
        ))}
      </div>
    </ModelRunDialog>
  );
}

function ScenarioDialog({ scenario, onClose }: { scenario: Draft; onClose(): void }): ReactNode {
  const [draft, setDraft] = useState(scenario);
  const save = (): void =>
    run(scoringUndo.scenarios, (edit) => {
      const others = edit.study.scenarios.filter(({ id }) => id !== scenario.id);
      if (others.some(({ name }) => nameKey(name) === nameKey(draft.name)))
        refuse(scoringMessages.repeatedScenario(draft.name));
      if (scenario.id) edit.update('scenarios', scenario.id, { name: draft.name });
      putScenarios(edit, [draft]);
    });
  return (
    <Dialog
      title={scenario.id ? words.editScenario : words.newScenario}
      onClose={onClose}
      submit={{ label: common.save, run: save }}
    >
      {(Object.keys(words.scenario) as (keyof typeof words.scenario)[]).map((key) => (
        <TextField
          key={key}
          label={words.scenario[key]}
          rows={key === 'name' || key === 'group' ? undefined : 3}
          value={draft[key]}
          onChange={(text) => setDraft({ ...draft, [key]: text })}
        />
      ))}
    </Dialog>
  );
}

function ScenarioTable({
  scenarios,
  onEdit,
}: {
  scenarios: readonly Draft[];
  onEdit?(scenario: Draft): void;
}): ReactNode {
  const menuOf = (scenario: Draft): ReactNode => (
    <RowMenu
      name={scenario.name}
      entries={[
        { label: words.editScenario, onAction: () => onEdit?.(scenario) },
        {
          label: words.removeScenario,
          danger: true,
          onAction: () => act(scoringUndo.scenarios, (edit) => edit.remove('scenarios', scenario.id ?? '')),
        },
      ]}
    />
  );
  return (
    <DataTable
      label={words.scenario.name}
      rows={scenarios}
      rowKey={({ name }) => name}
      pageSize={5}
      columns={[
        { header: words.scenario.name, cell: ({ name }) => name },
        {
          header: words.scenario.partnerBrief,
          cell: ({ partnerBrief }) => <span className="case-excerpt">{partnerBrief}</span>,
        },
      ]}
      actions={onEdit && menuOf}
    />
  );
}

export function Scenarios(): ReactNode {
  const scenarios = useStudy((study) => study.scenarios);
  const [dialog, setDialog] = useState<Draft | 'import' | 'play' | null>(null);
  const close = (): void => setDialog(null);
  return (
    <Section title={words.dialogues} lead={words.dialoguesLead}>
      <div className="row">
        {scenarios.length > 0 && <Button label={words.play} onPress={() => setDialog('play')} />}
        <Button label={words.newScenario} onPress={() => setDialog(BLANK)} />
        <Button label={words.importScenarios} onPress={() => setDialog('import')} />
      </div>
      {scenarios.length > 0 && <ScenarioTable scenarios={scenarios} onEdit={setDialog} />}
      {dialog === 'play' && <PlayDialog onClose={close} />}
      {dialog === 'import' && (
        <TableImportDialog
          title={words.importScenarios}
          layout={words.scenarioLayout}
          template={{ name: 'scenarios', rows: scenarioRows([]) }}
          propose={(table) => proposeScoringTable('scenarios', table)}
          interpret={(table) => readScenarios(table)}
          preview={(read) => <ScenarioTable scenarios={read} />}
          onImport={(read) => run(scoringUndo.scenarios, (edit) => putScenarios(edit, read))}
          onClose={close}
        />
      )}
      {dialog && typeof dialog === 'object' && <ScenarioDialog scenario={dialog} onClose={close} />}
    </Section>
  );
}
