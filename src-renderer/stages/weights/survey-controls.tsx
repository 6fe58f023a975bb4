import type { SurveyCoding, SurveyPlan } from '@shared/formats/weights/read-pairwise-survey';
import { continueColumns, type PairColumns } from '@shared/formats/weights/survey-columns';
import { common } from '@shared/messages/common';
import { pairwiseSurveyWords as words } from '@shared/messages/weights/pairwise-survey';
import { SURVEY_SETTINGS } from '@shared/settings/weights';
import { mustFind } from '@shared/study/lookup';
import type { FrozenNode } from '@shared/study/records/framework';
import { pairKey } from '@shared/study/weights/judgments';
import { siblingsIn } from '@shared/study/weights/sibling-sets';
import { ArrowLeftRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../ui/button';
import { optionsOf, Select } from '../../ui/choice';
import { DataTable } from '../../ui/data-table';
import type { FieldProps } from '../../ui/field';
import { useT, type Text } from '../../ui/language';
import { SettingField } from '../../ui/setting-field';
import { TextField } from '../../ui/text-field';
import { SetSelect } from './set-select';

interface Props {
  nodes: readonly FrozenNode[];
  header: readonly string[];
  plan: SurveyPlan;
  onChange(plan: SurveyPlan): void;
}

interface ColumnSelectProps extends FieldProps, Pick<Props, 'header'> {
  none: Text;
  value: number | null;
  onChange(column: number | null): void;
}

function ColumnSelect({ header, none, value, onChange, ...field }: ColumnSelectProps): ReactNode {
  const columns = header.map((heading, column) => ({
    value: String(column),
    label: heading.slice(0, 60) || `#${column + 1}`,
  }));
  return (
    <Select
      {...field}
      options={[{ value: 'none', label: none }, ...columns]}
      value={String(value ?? 'none')}
      onChange={(column) => onChange(column === 'none' ? null : Number(column))}
    />
  );
}

/** Which columns hold each pair of one set at a time. */
function ColumnMatching({ nodes, header, plan, onChange }: Props): ReactNode {
  const [parentId, setParentId] = useState(plan.pairs[0]?.parentId ?? null);
  const nameOf = ({ left, right }: PairColumns): string =>
    `${mustFind(nodes, left).name} vs ${mustFind(nodes, right).name}`;
  const change = (pair: PairColumns, fields: Partial<PairColumns>): void =>
    onChange({
      ...plan,
      pairs: plan.pairs.map((other) => (other === pair ? { ...pair, ...fields } : other)),
    });
  const inSet = plan.pairs.filter((pair) => pair.parentId === parentId);
  const roles = words.columnRoles.slice(0, plan.coding.layout === 'which' ? undefined : 1);
  return (
    <div className="stack">
      <SetSelect nodes={nodes} sets={siblingsIn(nodes)} value={parentId} onChange={setParentId} />
      <DataTable<PairColumns>
        label={words.pair}
        rows={inSet}
        rowKey={pairKey}
        pageSize={21}
        columns={[
          { header: words.pair, cell: nameOf },
          {
            header: words.swap,
            hideHeader: true,
            cell: (pair) => (
              <IconButton
                compact
                icon={ArrowLeftRight}
                label={words.columnOf(words.swap, nameOf(pair))}
                onPress={() => change(pair, { left: pair.right, right: pair.left })}
              />
            ),
          },
          ...roles.map((role, place) => ({
            header: role,
            cell: (pair: PairColumns) => (
              <ColumnSelect
                label={words.columnOf(role, nameOf(pair))}
                hideLabel
                header={header}
                none={common.none}
                isDisabled={place > pair.columns.length}
                value={pair.columns[place] ?? null}
                onChange={(column) =>
                  change(pair, {
                    columns:
                      column === null
                        ? pair.columns.slice(0, place)
                        : pair.columns.toSpliced(place, 1, column),
                  })
                }
              />
            ),
          })),
        ]}
      />
      {inSet.length > 1 && (
        <Button
          compact
          label={words.continueColumns}
          isDisabled={!inSet[0]?.columns.length}
          onPress={() => onChange({ ...plan, pairs: continueColumns(plan.pairs, parentId, header.length) })}
        />
      )}
    </div>
  );
}

/** Corrects how a survey export is read: its coding, who each row is, and which column holds which pair. */
export function SurveyControls(props: Props): ReactNode {
  const t = useT();
  const { header, plan, onChange } = props;
  const { coding, pairs } = plan;
  const matched = pairs.filter(({ columns }) => columns.length > 0).length;
  const [isMatching, setMatching] = useState(matched === 0);
  const recode = (fields: Partial<SurveyCoding>): void =>
    onChange({ ...plan, coding: { ...coding, ...fields } });
  return (
    <>
      <div className="row fields">
        <Select
          label={SURVEY_SETTINGS.survey.label}
          options={optionsOf(words.layouts)}
          value={coding.layout}
          onChange={(layout) => recode({ layout })}
        />
        {coding.layout !== 'which' && (
          <SettingField setting={SURVEY_SETTINGS.lowFavours} values={coding} onChange={recode} />
        )}
        <ColumnSelect
          label={words.expertColumn}
          header={header}
          none={words.automatic}
          value={plan.expertColumn}
          onChange={(expertColumn) => onChange({ ...plan, expertColumn })}
        />
      </div>
      {coding.layout === 'which' && (
        <div className="row fields">
          {optionsOf(words.choices).map(({ value: side, label }) => (
            <TextField
              key={side}
              label={label}
              value={coding.choices[side]}
              onChange={(codes) => recode({ choices: { ...coding.choices, [side]: codes } })}
            />
          ))}
        </div>
      )}
      {coding.layout !== 'seventeen' && (
        <SettingField setting={SURVEY_SETTINGS.countsSteps} values={coding} onChange={recode} />
      )}
      <details open={isMatching} onToggle={(event) => setMatching(event.currentTarget.open)}>
        <summary>{t(words.matched(matched, pairs.length))}</summary>
        {isMatching && <ColumnMatching {...props} />}
      </details>
    </>
  );
}
