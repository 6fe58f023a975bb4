import { common } from '@shared/messages/common';
import { frameWords, shapingWords as words } from '@shared/messages/publish/report-frame';
import {
  blocksInOrder,
  chaptersInOrder,
  columnsInOrder,
  placementOf,
  SUMMARY,
} from '@shared/report/document/arrange';
import { isExhibit, type Draft, type DraftTable, type Exhibit } from '@shared/report/document/draft';
import { choiceFor, chooseInReport, orderInReport } from '@shared/study/publish/report-plan';
import type { Placement, ReportChoice, ReportPlan } from '@shared/study/records/report-plan';
import { ArrowDown, ArrowUp, ChevronDown, ChevronRight, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { act, run } from '../../state/commands';
import { IconButton } from '../../ui/button';
import { Checkbox } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { useT, type Text } from '../../ui/language';
import { RowMenu, type MenuEntry } from '../../ui/menu';
import { SavedField } from '../../ui/text-field';
import { showInPreview } from './report-preview';

const choose = (choice: ReportChoice): void => act(words.undoShape, (edit) => chooseInReport(edit, choice));

/** `ids` with one of them moved a step; null at either end. */
function moved(ids: readonly string[], id: string, step: -1 | 1): string[] | null {
  const place = ids.indexOf(id);
  return ids[place + step] === undefined ? null : ids.toSpliced(place, 1).toSpliced(place + step, 0, id);
}

interface PartProps {
  plan: ReportPlan;
  part: { id: string; title: Text; placement?: Placement };
  /** It and the parts with which it can trade places. */
  among: readonly { id: string }[];
  more?: MenuEntry | false;
  children?: ReactNode;
}

function PartRow({ plan, part, among, more, children }: PartProps): ReactNode {
  const t = useT();
  const { id, title } = part;
  const placement = placementOf(plan, part);
  const place = (chosen: Placement): void => choose({ of: id, placement: chosen });
  const ids = among.map((each) => each.id);
  const step = (label: Text, by: -1 | 1): MenuEntry => {
    const order = moved(ids, id, by);
    return {
      label,
      isDisabled: !order,
      onAction: () => act(words.undoShape, (edit) => orderInReport(edit, order ?? [])),
    };
  };
  return (
    <div className="report-part">
      {children}
      <Checkbox
        label={title}
        hint={placement === 'appendix' ? words.inAppendix : undefined}
        isSelected={placement !== 'omitted'}
        onChange={(isShown) => place(isShown ? (part.placement ?? 'body') : 'omitted')}
      />
      <RowMenu
        name={t(title)}
        entries={[
          step(words.up, -1),
          step(words.down, 1),
          placement === 'appendix'
            ? { label: words.toBody, onAction: () => place('body') }
            : { label: words.toAppendix, onAction: () => place('appendix') },
          more,
          { label: words.show, isDisabled: placement === 'omitted', onAction: () => showInPreview(id) },
        ]}
      />
    </div>
  );
}

function ColumnsDialog({
  table,
  plan,
  onClose,
}: {
  table: DraftTable;
  plan: ReportPlan;
  onClose(): void;
}): ReactNode {
  const [order, setOrder] = useState(columnsInOrder(table, plan).map(({ key }) => key));
  const [omitted, setOmitted] = useState(choiceFor(plan, table.id).omittedColumns ?? []);
  const save = (): void =>
    run(words.undoShape, (edit) =>
      chooseInReport(edit, { of: table.id, columnOrder: order, omittedColumns: omitted }),
    );
  const columns = order.flatMap((key) => table.columns.filter((column) => column.key === key));
  function stepButton(key: string, by: -1 | 1, icon: LucideIcon, label: Text): ReactNode {
    const next = moved(order, key, by);
    return (
      <IconButton
        compact
        icon={icon}
        label={label}
        isDisabled={!next}
        onPress={() => setOrder(next ?? order)}
      />
    );
  }
  return (
    <Dialog
      title={table.title}
      onClose={onClose}
      submit={{ label: common.save, run: save, isDisabled: order.every((key) => omitted.includes(key)) }}
    >
      <ul className="plain-list">
        {columns.map(({ key, heading }) => (
          <li key={key} className="report-part">
            <Checkbox
              label={heading}
              isSelected={!omitted.includes(key)}
              onChange={(isShown) =>
                setOmitted(isShown ? omitted.filter((other) => other !== key) : [...omitted, key])
              }
            />
            {stepButton(key, -1, ArrowUp, words.up)}
            {stepButton(key, 1, ArrowDown, words.down)}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function ChapterContents({
  chapter,
  plan,
}: {
  chapter: Draft['chapters'][number];
  plan: ReportPlan;
}): ReactNode {
  const [table, setTable] = useState<DraftTable | null>(null);
  const rows = (exhibits: Exhibit[]): ReactNode[] =>
    exhibits.map((part) => (
      <PartRow
        key={part.id}
        {...{ plan, part }}
        among={exhibits}
        more={part.kind === 'table' && { label: words.columns, onAction: () => setTable(part) }}
      />
    ));
  const ownText = (part: 'methods' | 'results', label: Text): ReactNode => (
    <SavedField
      label={label}
      rows={2}
      value={choiceFor(plan, chapter.id)[part] ?? ''}
      onSave={(text) =>
        run(words.undoWrite, (edit) => chooseInReport(edit, { of: chapter.id, [part]: text }))
      }
    />
  );
  return (
    <div className="report-chapter stack tight">
      <div>
        {[chapter.methods, chapter.results].flatMap((blocks) =>
          rows(blocksInOrder(blocks, plan).filter(isExhibit)),
        )}
      </div>
      {chapter.placement === 'body' && ownText('methods', words.ownMethods)}
      {ownText('results', words.ownResults)}
      {table && <ColumnsDialog {...{ table, plan }} onClose={() => setTable(null)} />}
    </div>
  );
}

/** The sections, each opening onto its tables, figures and the team's own paragraphs. */
export function ReportContents({ draft }: { draft: Draft }): ReactNode {
  const t = useT();
  const { plan } = draft;
  const chapters = chaptersInOrder(draft);
  const [openId, setOpenId] = useState<string | null>(null);
  function toggle(id: string): void {
    setOpenId(id === openId ? null : id);
    showInPreview(id);
  }
  return (
    <ul className="plain-list">
      <li className="report-part report-summary">
        <Checkbox
          label={frameWords.summary}
          isSelected={placementOf(plan, { id: SUMMARY }) !== 'omitted'}
          onChange={(isShown) => choose({ of: SUMMARY, placement: isShown ? 'body' : 'omitted' })}
        />
      </li>
      {chapters.map((chapter) => (
        <li key={chapter.id}>
          <PartRow plan={plan} part={chapter} among={chapters}>
            <IconButton
              compact
              icon={chapter.id === openId ? ChevronDown : ChevronRight}
              label={words.open(t(chapter.title))}
              aria-expanded={chapter.id === openId}
              onPress={() => toggle(chapter.id)}
            />
          </PartRow>
          {chapter.id === openId && <ChapterContents {...{ chapter, plan }} />}
        </li>
      ))}
    </ul>
  );
}
