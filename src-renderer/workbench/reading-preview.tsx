import { columnLabel, joinChoices, rowLabel, rowName } from '@shared/formats/table/choices';
import { columnsWith, isLeftOut } from '@shared/formats/table/reading';
import type { Choices, Reading, TableRow } from '@shared/formats/table/table';
import { workbench as words } from '@shared/messages/app/workbench';
import { layoutNames, leftOutAs, type Why } from '@shared/messages/files/reading';
import { TABLE_SETTINGS } from '@shared/settings/tables';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { Checkbox, RadioGroup, Select } from '../ui/choice';
import { useT, type Text } from '../ui/language';
import { Notice } from '../ui/notice';

const LEAVE_OUT = 'ignored';
const [FIRST_ROWS, LAST_ROWS, MORE_ROWS] = [5, 1, 100];
const COLUMNS_AT_ONCE = 30;
const LONGEST_CELL = 200;

interface Props {
  reading: Reading;
  choices: Choices;
  onChange(choices: Choices): void;
}

const without = (labels: readonly string[] | undefined, ...gone: string[]): string[] =>
  labels?.filter((label) => !gone.includes(label)) ?? [];

/** The choices that give a column a role, or leave it out. A role that only one column can have moves to it. */
function withRole({ reading, choices }: Props, column: number, role: string): Choices {
  const label = columnLabel(reading, column);
  const roles = Object.entries(choices.column ?? {}).map(
    ([each, labels]) => [each, without(labels, label)] as const,
  );
  const holders = reading.roles[role]?.isMany
    ? columnsWith(reading, role).map((other) => columnLabel(reading, other))
    : [];
  const isOut = role === LEAVE_OUT;
  return {
    ...choices,
    coders: undefined,
    experts: undefined,
    ignore: [...without(choices.ignore, label), ...(isOut ? [label] : [])],
    column: {
      ...Object.fromEntries(roles.filter(([, { length }]) => length > 0)),
      ...(!isOut && { [role]: [...new Set([...holders, label])] }),
    },
  };
}

function withRow({ reading, choices }: Props, row: TableRow & { why?: Why }, isCounted: boolean): Choices {
  const labels = [rowName(row), `row ${row.number}`];
  const [ignore, asData] = [without(choices.ignore, ...labels), without(choices.asData, ...labels)];
  const label = rowLabel(reading, row);
  return isCounted
    ? { ...choices, ignore, asData: [...asData, label] }
    : { ...choices, asData, ignore: [...ignore, label] };
}

function LayoutFields({ reading: { layout, layouts, direction }, choices, onChange }: Props): ReactNode {
  // The roles that were chosen for one layout mean something else in another.
  const afresh = { ...choices, column: undefined, coders: undefined, experts: undefined };
  return (
    <>
      {layouts && (
        <Select
          label={TABLE_SETTINGS.layout.label}
          options={layouts.map((value) => ({ value, label: layoutNames[value] }))}
          value={layout}
          onChange={(chosen) => onChange({ ...afresh, layout: chosen })}
        />
      )}
      {direction && ['wide', 'variables', 'blocks'].includes(layout) && (
        <RadioGroup
          layout="segments"
          label={TABLE_SETTINGS[direction.setting].label}
          options={(['columns', 'rows'] as const).map((value) => ({ value, label: words.lines[value] }))}
          value={direction.value}
          onChange={(chosen) => onChange({ ...afresh, [direction.setting]: chosen })}
        />
      )}
    </>
  );
}

/** An export opens with many columns of bookkeeping, so the grid starts at the first that is in doubt or counts. */
function showCounted(grid: HTMLElement | null): void {
  const first =
    grid?.querySelector<HTMLElement>('thead .doubted') ??
    grid?.querySelector<HTMLElement>('thead th + th:not(.left-out)');
  if (grid && first && first.offsetLeft > grid.clientWidth / 2)
    grid.scrollLeft = first.offsetLeft - grid.clientWidth / 3;
}

function Grid(props: Props): ReactNode {
  const t = useT();
  const { reading, onChange } = props;
  const { header, headerRow, uses, roles, doubts } = reading;
  const [[rowsShown, columnsShown], setShown] = useState<[number, number]>([FIRST_ROWS, COLUMNS_AT_ONCE]);
  const body: (TableRow & { why?: Why })[] = [
    ...reading.rows.filter(
      ({ number }, index) =>
        index < rowsShown ||
        index >= reading.rows.length - LAST_ROWS ||
        doubts.some(({ row }) => row === number),
    ),
    ...reading.rowsLeftOut.filter(({ why }) => why !== 'title' && why !== 'header').slice(0, MORE_ROWS),
  ];
  // Sheets that are stacked share their row numbers.
  if (reading.layout !== 'sheets') body.sort((a, b) => a.number - b.number);
  const isDoubted = (column: number): boolean => doubts.some((doubt) => doubt.column === column);
  const columns = [...header.keys()].filter((column) => column < columnsShown || isDoubted(column));
  const classOf = (column: number): string | undefined =>
    isDoubted(column) ? 'doubted' : isLeftOut(uses[column]) ? 'left-out' : undefined;
  const options = [
    ...Object.entries(roles).map(([value, { name }]) => ({ value, label: name })),
    { value: LEAVE_OUT, label: TABLE_SETTINGS.ignore.label },
  ];
  const [moreRows, moreColumns] = [reading.rows.length - rowsShown - LAST_ROWS, header.length - columnsShown];
  return (
    <>
      <div
        ref={showCounted}
        className="table-scroll reading-grid"
        role="region"
        aria-label={t(words.grid)}
        tabIndex={0}
      >
        <table className="table">
          <thead>
            <tr>
              <th scope="col">
                <span className="visually-hidden">{t(words.lines.rows)}</span>
                <span className="muted numeric">{headerRow}</span>
              </th>
              {columns.map((column) => {
                const [use = LEAVE_OUT, name] = [uses[column], header[column] || `#${column + 1}`];
                return (
                  <th
                    key={column}
                    scope="col"
                    className={classOf(column)}
                    title={isLeftOut(use) ? t(leftOutAs[use]) : undefined}
                  >
                    <Select
                      hideLabel
                      label={words.roleOf(name)}
                      options={options}
                      value={isLeftOut(use) ? LEAVE_OUT : use}
                      onChange={(role) => onChange(withRole(props, column, role))}
                    />
                    <div title={name}>{name.slice(0, LONGEST_CELL)}</div>
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {body.map((row, index) => (
              <tr
                key={index}
                className={
                  doubts.some((doubt) => doubt.row === row.number) ? 'doubted' : row.why && 'left-out'
                }
              >
                <th scope="row" title={row.why && t(leftOutAs[row.why])}>
                  <div className="row">
                    <Checkbox
                      hideLabel
                      label={words.countRow(row.number, rowName(row).slice(0, LONGEST_CELL))}
                      isSelected={!row.why}
                      onChange={(isCounted) => onChange(withRow(props, row, isCounted))}
                    />
                    <span className="muted numeric">{row.number}</span>
                  </div>
                </th>
                {columns.map((column) => (
                  <td key={column} className={classOf(column)}>
                    <div>{row.cells[column]?.slice(0, LONGEST_CELL)}</div>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {(moreRows > 0 || moreColumns > 0) && (
        <div className="row">
          {moreRows > 0 && (
            <Button
              compact
              variant="quiet"
              label={words.moreRows(moreRows)}
              onPress={() => setShown([rowsShown + MORE_ROWS, columnsShown])}
            />
          )}
          {moreColumns > 0 && (
            <Button
              compact
              variant="quiet"
              label={words.moreColumns(moreColumns)}
              onPress={() => setShown([rowsShown, columnsShown + 3 * COLUMNS_AT_ONCE])}
            />
          )}
        </div>
      )}
    </>
  );
}

/** The table as it was read, with a role above each column and a tick beside each row. `children` are further fields. */
export function ReadingPreview({
  children,
  headline,
  ...props
}: Props & { children?: ReactNode; headline?: Text }): ReactNode {
  const t = useT();
  const { reading, choices, onChange } = props;
  const [doubt] = reading.doubts;
  const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
  return (
    <>
      <div className="row fields bottom">
        <LayoutFields {...props} />
        {children}
      </div>
      {doubt && (
        <div className="reading-doubt" role="group" aria-label={t(words.question)} aria-live="polite">
          <Notice tone="warn" text={sentence(t(doubt.question))}>
            <div className="row">
              {doubt.answers.map(([chosen, meaning], index) => (
                <Button
                  key={index}
                  compact
                  label={sentence(t(meaning))}
                  onPress={() => onChange(joinChoices(choices, chosen))}
                />
              ))}
            </div>
          </Notice>
        </div>
      )}
      {!doubt && headline && <strong role="status">{t(headline)}</strong>}
      <Grid {...props} />
    </>
  );
}
