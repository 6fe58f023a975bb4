import { present } from '@shared/measures/table';
import { common } from '@shared/messages/common';
import { useState, type HTMLAttributes, type MouseEvent, type ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { Button } from './button';
import { useT, type Text } from './language';

export interface Column<Row> {
  header: Text;
  cell(row: Row): ReactNode;
  /** Right-aligned tabular figures. */
  numeric?: boolean;
  /** Makes the column sortable; nulls go last. */
  sortBy?(row: Row): number | string | null;
  /** For a column of buttons or badges, whose heading only screen readers need. */
  hideHeader?: boolean;
}

interface Props<Row> {
  /** Names the table for screen readers. */
  label: Text;
  /** The first column names the row. */
  columns: readonly (Column<Row> | false | null | undefined)[];
  /** Each row's buttons or menu, in a last column. */
  actions?: false | ((row: Row) => ReactNode);
  rows: readonly Row[];
  rowKey(row: Row, index: number): string | number;
  /** Makes rows selectable, by a click anywhere or through the first cell's button. */
  onSelect?(row: Row): void;
  selectedKey?: string | number | null;
  /** Puts more around the button that selects a row, such as a tree's indent. */
  aroundButton?(row: Row, button: ReactNode): ReactNode;
  rowProps?(row: Row): HTMLAttributes<HTMLElement>;
  /** How many rows show before "Show more". */
  pageSize?: number;
  /** Scrolls within this height, under a fixed head. */
  maxHeight?: string;
}

function sorted<Row>(
  rows: readonly Row[],
  keyOf: NonNullable<Column<Row>['sortBy']>,
  direction: number,
): Row[] {
  const collator = new Intl.Collator(['zh', 'en'], { numeric: true });
  return rows.toSorted((first, second) => {
    const [a, b] = [keyOf(first), keyOf(second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return (
      direction *
      (typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b)))
    );
  });
}

export function DataTable<Row>({
  label,
  actions,
  rows,
  rowKey,
  onSelect,
  selectedKey,
  aroundButton = (_, button) => button,
  rowProps,
  pageSize = 200,
  maxHeight,
  ...props
}: Props<Row>): ReactNode {
  const t = useT();
  const columns = present<Column<Row>>([
    ...props.columns,
    actions && { header: common.actions, hideHeader: true, numeric: true, cell: actions },
  ]);
  const [sort, setSort] = useState<{ column: number; direction: 1 | -1 } | null>(null);
  const [pages, setPages] = useState(1);
  const keyOf = sort && columns[sort.column]?.sortBy;
  const shown = (keyOf ? sorted(rows, keyOf, sort.direction) : rows).slice(0, pages * pageSize);

  function cycleSort(column: number): void {
    if (sort?.column !== column) setSort({ column, direction: 1 });
    else setSort(sort.direction === 1 ? { column, direction: -1 } : null);
  }

  function onRowClick(event: MouseEvent, row: Row): void {
    const target = event.target as Element;
    if (event.currentTarget.contains(target) && !target.closest('button, a, input, textarea, label'))
      onSelect?.(row);
  }

  return (
    <div className="stack tight">
      <div className="table-scroll" style={{ maxHeight }} tabIndex={0} role="group" aria-label={t(label)}>
        <table className="table">
          <caption className="visually-hidden">{t(label)}</caption>
          <thead>
            <tr>
              {columns.map(({ header, numeric, sortBy, hideHeader }, index) => {
                const direction = sort?.column === index ? sort.direction : 0;
                return (
                  <th
                    key={index}
                    scope="col"
                    className={numeric ? 'numeric' : undefined}
                    aria-sort={direction ? (direction > 0 ? 'ascending' : 'descending') : undefined}
                  >
                    {sortBy ? (
                      <Button
                        variant="link"
                        label={t(header) + (direction ? (direction > 0 ? ' ↑' : ' ↓') : '')}
                        onPress={() => cycleSort(index)}
                      />
                    ) : (
                      <span className={hideHeader ? 'visually-hidden' : undefined}>{t(header)}</span>
                    )}
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {shown.map((row, index) => {
              const key = rowKey(row, index);
              return (
                <tr
                  key={key}
                  className={onSelect && 'selectable'}
                  aria-current={key === selectedKey || undefined}
                  onClick={onSelect && ((event) => onRowClick(event, row))}
                  {...rowProps?.(row)}
                >
                  {columns.map(({ cell, numeric }, place) => {
                    const className = numeric ? 'numeric' : undefined;
                    if (place > 0)
                      return (
                        <td key={place} className={className}>
                          {cell(row)}
                        </td>
                      );
                    return (
                      <th key={place} scope="row" className={className}>
                        {onSelect
                          ? aroundButton(
                              row,
                              <AriaButton className="button link" onPress={() => onSelect(row)}>
                                {cell(row)}
                              </AriaButton>,
                            )
                          : cell(row)}
                      </th>
                    );
                  })}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {shown.length < rows.length && (
        <Button
          variant="quiet"
          label={common.showMore(rows.length - shown.length)}
          onPress={() => setPages(pages + 1)}
        />
      )}
    </div>
  );
}
